// Emscripten's glue, which the build makes.
declare module "ferz.js" {
  export default function createFerz(options: object): Promise<any>;
}
