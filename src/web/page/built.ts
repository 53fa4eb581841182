/** What the build knows about the site, and writes into its scripts. */
export interface Built {
  /** The name and fingerprint of each built-in set. */
  sets: [name: string, fingerprint: string][];
  /** Scripts beside index.html. */
  workers?: { generator: string; study: string };
}

declare const BUILT: Required<Built>;

export const { sets: BUILT_IN_SETS, workers: WORKERS } = BUILT;
