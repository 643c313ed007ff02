// A feature that loads on demand imports its styles, and the build adds them to the page's.

declare module "*.css";
