import fc from "fast-check";
import { Parser } from "htmlparser2";
import { expect, test } from "vitest";
import { withQuickNesting } from "./nesting";

function eventsOf(page, prepare) {
  const events = [];
  const onopentag = (name) => events.push(name);
  const onclosetag = (name) => events.push(`/${name}`);
  prepare(new Parser({ onopentag, onclosetag })).write(page);
  return events;
}

test("the parser opens and closes the same elements as with its own arrays", () => {
  const name = fc.constantFrom("div", "p", "b", "li", "td", "tr", "form", "br", "svg", "foreignObject", "clipPath");
  const tag = name.chain((name) => fc.constantFrom(`<${name}>`, `<${name}>`, `</${name}>`, `<${name}/>`));
  const property = fc.property(fc.array(tag, { maxLength: 40, size: "max" }), (tags) => {
    expect(eventsOf(tags.join(""), withQuickNesting)).toEqual(eventsOf(tags.join(""), (parser) => parser));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the arrays that are replaced are still the parser's", () => {
  const parser = new Parser();
  parser.write("<div><svg>");
  expect([parser.stack, parser.foreignContext.length]).toEqual([["svg", "div"], 2]);
});
