/** A file, gzipped and in base64: see scripts/build/packed-import.ts. */
declare module "*?packed" {
  const text: string;
  export default text;
}
