/** The agent cannot be connected as asked. Its message is for the user. */
export class ConnectError extends Error {}
