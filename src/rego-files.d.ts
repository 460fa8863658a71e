// esbuild loads a .rego file as its text.
declare module "*.rego" {
  const text: string;
  export default text;
}
