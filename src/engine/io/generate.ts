const compiled = new Map<string, unknown>();

/**
 * Makes a function from source. `row[name]` in a loop is looked up by name each time, while `row.price` in code
 * written for one set of fields is a single load. The same source gives the same function, already warm.
 */
export function generate<F>(parameters: string, body: string): F {
  const source = `return function (${parameters}) { ${body} }`;
  if (!compiled.has(source)) compiled.set(source, new Function(source)());
  return compiled.get(source) as F;
}
