import { expect, test } from "vitest";
import { load, runMain as start, Unsupported } from "../core";
import { jdkLibrary, runJava, runMain } from "../testing";
import { compile } from "./compile";

const compileFiles = (files) =>
  compile(
    Object.entries(files).map(([name, text]) => ({ name, text })),
    jdkLibrary,
  );
const messages = (text) =>
  compileFiles({ "Main.java": text }).diagnostics.map(({ line, message }) => `${line}: ${message}`);
const main = (body) => `public class Main { public static void main(String[] args) throws Exception { ${body} } }`;

function startJvm(code, lookIn) {
  const printed = [];
  const print = (text) => printed.push(text);
  return {
    jvm: load(code, jdkLibrary).start({ out: print, err: print, now: () => 0, random: () => 0 }, lookIn),
    printed,
  };
}

const PROJECT = {
  "src/app/Main.java": `package app; import shop.*; import static shop.Till.add; import shop.Till.Coin;
    ${main("add(Coin.ONE); System.out.print(Till.total + Item.NAME); add(null);")}`,
  "src/app/Item.java": `package app; interface Item { String NAME = " own item"; }`,
  "src/shop/Item.java": `package shop; public class Item { }`,
  "src/shop/Till.java": `package shop; public class Till { public enum Coin { ZERO, ONE } public static int total;
    public static void add(Coin coin) {
      total += coin.ordinal(); } }`,
  "src/module-info.java": "module app { }",
};

test("files find each other by package, and each start has fresh statics and its own stack traces", () => {
  const { code, mains } = compileFiles(PROJECT);
  expect(mains).toEqual(["app.Main"]);
  for (const { jvm, printed } of [startJvm(code), startJvm(code)]) {
    try {
      start(jvm, "app.Main", []);
    } catch (error) {
      printed.push(
        ...jvm.framesOf(error).map(({ className, method, file, line }) => `${className}.${method} ${file}:${line}`),
      );
    }
    expect(printed).toEqual(["1 own item", "shop.Till.add src/shop/Till.java:3", "app.Main.main src/app/Main.java:2"]);
  }
});

test("a start finds nothing of the one before, though the classes are the same", () => {
  const source = `public class Main {
    enum Coin { ONE; int tossed; }
    interface Names { java.util.List<String> ALL = new java.util.ArrayList<>(); }
    static class Plain { static int count; }
    static class Base { static int count = 10; }
    static class Derived extends Base { static int own; }
    static class Broken { static int value = 1 / Plain.count; }
    public static void main(String[] args) {
      try { System.out.print(Broken.value); } catch (Error error) { System.out.print(error.getClass().getSimpleName()); }
      Names.ALL.add("a");
      System.out.print(" " + ++Plain.count + ++Base.count + ++Derived.own + ++Coin.ONE.tossed + Names.ALL);
      System.out.print(new Plain().hashCode());
      String text = "b";
      if (args.length > 0) text = new String("b");
      System.out.print(text == "b");
    } }`;
  const loaded = load(compileFiles({ "Main.java": source }).code, jdkLibrary);
  function printedBy(args) {
    let printed = "";
    const out = (text) => (printed += text);
    start(loaded.start({ out, err: out, now: () => 0, random: () => 0 }), "Main", args);
    return printed;
  }
  const first = printedBy([]);
  expect(first).toMatch(/^ExceptionInInitializerError 11111\[a\]\d+true$/);
  expect(() => printedBy(["made"])).toThrow(Unsupported);
  expect(printedBy([])).toBe(first);
});

test("a BOM, any line ends and unicode escapes keep their lines", () => {
  const source = `\uFEFF// \\u4e2d\r\n\r${main('\r\n\\u0069nt \\u0061 = 1; System.out.print("\\u4e2d\\\\u" + a);\n a /= 0;')}`;
  expect(runJava(source)).toBe(
    '中\\u1Exception in thread "main" java.lang.ArithmeticException: / by zero\n\tat Main.main(Main.java:5)\n',
  );
});

test("a library that is missing is refused by name where it is used, and only there", () => {
  const imports =
    "import com.google.common.base.Joiner; import org.junit.*; import lombok.Data; import static a.B.c;\n";
  expect(messages(`${imports}class Main { @Test void f() { } }`)).toEqual([]);
  expect(messages(`${imports}@Data class Main {\n Object a = Joiner.on(",");\n java.sql.Date b; }`)).toEqual([
    "2: lombok.Data is not in this program or in Spillway's Java library",
    "3: com.google.common.base.Joiner is not in this program or in Spillway's Java library",
    "4: java.sql.Date is not in this program or in Spillway's Java library",
  ]);
});

test.each([
  "globalThis.toString();",
  'eval("1");',
  "Object o = args.constructor;",
  'Object o = "".__proto__;',
  "Main.class.getMethods();",
  "new Object().valueOf();",
])("JavaScript's own names mean nothing: %s", (statement) =>
  expect(messages(main(statement))[0]).toMatch(/cannot find symbol/),
);

test("no class can be found by a JavaScript name, and text cannot become code", () => {
  expect(runMain('Class.forName("constructor");')).toMatch(/ClassNotFoundException: constructor/);
  expect(runMain('System.out.print("\\0001\\0\\"`${1}*/\\u2028" + 1);')).toBe('\u00001\0"`${1}*/\u20281');
});

test("System.exit runs no catch and no finally", () => {
  expect(
    runMain(
      'try { System.exit(1); } catch (Throwable e) { System.out.print("catch"); } finally { System.out.print("finally"); }',
    ),
  ).toBe("");
});

test("== on equal strings whose identity cannot be known is refused", () => {
  const compare = (text) => runMain(`List<String> list = List.of("a"); System.out.print(list.get(0) == "${text}");`);
  expect(compare("b")).toBe("false");
  expect(() => compare("a")).toThrow(Unsupported);
});

test("an endless loop can be stopped from outside, whatever it catches", () => {
  const { code } = compileFiles({ "Main.java": main("while (true) try { for (;;) { } } catch (Throwable e) { }") });
  let looks = 0;
  const { jvm } = startJvm(code, () => {
    if (++looks === 3) throw new Error("stopped");
    return 10;
  });
  expect(() => start(jvm, "Main", [])).toThrow("stopped");
});
