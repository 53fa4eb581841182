/** Seconds and megabytes. */
export interface Usage {
  cpu: number;
  wall: number;
  /** The most that the process has held in memory so far. */
  peak: number;
}

/** Since the process began, on all its threads. */
export function usageSoFar(): Usage {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, wall: process.uptime(), peak: maxRSS / 1024 };
}
