// `node:buffer`, which exports one of the globals.
const Bytes = Buffer;
type Bytes = Buffer;

export { Bytes as Buffer };
