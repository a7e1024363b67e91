// The bundler gives a file's text for an import `with { type: "text" }`.
declare module "*.yaml" {
  const text: string;
  export default text;
}
