/** See tools/hanWordsPlugin.ts. */
declare module "virtual:han-words" {
  const fileName: string;
  export default fileName;
}
