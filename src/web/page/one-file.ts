/** The whole site as one file that works from disk. It lies beside index.html. */
export const ONE_FILE = "randomizer.html";
