// What differs between systems.

/** There, Command does what Ctrl does elsewhere, and Control-click is a right click. */
export const IS_APPLE = /^(Mac|iP)/.test(navigator.platform);
