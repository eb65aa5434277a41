/** Why the server cannot start, as one line for the user. */
export class StartError extends Error {}
