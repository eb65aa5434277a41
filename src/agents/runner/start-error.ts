/** The runner cannot start. Its message gives the cure. */
export class RunnerStartError extends Error {}
