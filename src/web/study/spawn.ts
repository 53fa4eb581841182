/** A file on disk can load no other, so there a worker's code lies in the page as text. Undefined where it does not. */
export function workerInPage(id: string): Worker | undefined {
  const code = document.getElementById(id)?.textContent;
  return code ? new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))) : undefined;
}
