/** A failure of the tools themselves, which says nothing about the program. */
export class ToolsError extends Error {
  name = "ToolsError";

  /**
   * @param {"download" | "worker"} stage
   * @param {string} message
   */
  constructor(stage, message) {
    super(message);
    this.stage = stage;
  }
}

/** A worker did not answer in time, and was ended. */
export class Overdue extends ToolsError {
  constructor() {
    super("worker", "The worker does not answer.");
  }
}
