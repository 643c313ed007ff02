// The build imports a solution's source as text.

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}
