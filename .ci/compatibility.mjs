// Finds CSS, JavaScript and HTML that our oldest browsers lack, by MDN's compatibility data.
//
// A use is let through if it has a fallback: in CSS an `@supports` test, a prefixed twin, or a
// plainer value just before it; in JavaScript `?.`. Elsewhere, a comment on the line before it that
// begins "Older browsers" says what they do instead.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 16, safari_ios: 16, chrome: 109, firefox: 128 };
// Without one of these, a page is a little plainer and no less usable.
const POLISH = new Set(
  `-webkit-tap-highlight-color -webkit-touch-callout accent-color break-after break-before
  contain-intrinsic-size content-visibility cursor overflow-clip-margin print-color-adjust resize
  scrollbar-color scrollbar-gutter scrollbar-width text-wrap
  autocapitalize autocorrect autofocus capture fetchpriority spellcheck title`.split(/\s+/),
);

function lacking(feature, prefix) {
  const support = feature?.__compat?.support;
  const has = (browser) =>
    [support[browser]]
      .flat()
      .some(
        (given) =>
          (!given.prefix || given.prefix === prefix) &&
          !(given.flags || given.alternative_name) &&
          !(given.partial_implementation && /any effect/.test(given.notes)) &&
          !(Number.parseFloat(given.version_removed) <= OLDEST[browser]) &&
          Number.parseFloat(`${given.version_added}`.replace("≤", "")) <= OLDEST[browser],
      );
  return support ? Object.keys(OLDEST).filter((browser) => !has(browser)) : [];
}

function cssFunction(name, types = data.css.types) {
  const deeper = () =>
    Object.entries(types).map(([key, inner]) => key !== "__compat" && cssFunction(name, inner));
  return types[name] ?? deeper().find(Boolean);
}

function* valueFeatures(declaration) {
  const property = data.css.properties[declaration.property];
  for (const node of css.findAll(declaration.value, () => true)) {
    if (node.type === "Function") yield [`${node.name}()`, cssFunction(node.name)];
    if (node.type === "Identifier") yield [node.name, property?.[node.name]];
    if (node.type === "Dimension") yield [node.unit, data.css.types.length[node.unit]];
  }
}

function* cssUses(text) {
  const uses = [];
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node, item) {
    const add = (name, browsers) => uses.push({ name, browsers, line: node.loc.start.line });
    if (node.type === "Atrule") {
      if (node.name === "supports") return css.walk.skip;
      add(`@${node.name}`, lacking(data.css["at-rules"][node.name]));
    }
    if (node.type === "FeatureRange")
      add("a range", lacking(data.css["at-rules"].media.range_syntax));
    if (node.type === "Rule" && this.rule) add("nesting", lacking(data.css.selectors.nesting));
    if (node.type === "Raw" && node.value.includes("{")) add("nesting", Object.keys(OLDEST));
    if (node.type.startsWith("Pseudo") && !node.name.startsWith("-"))
      add(`:${node.name}`, lacking(data.css.selectors[node.name]));
    if (node.type !== "Declaration" || POLISH.has(node.property)) return;
    const twin = this.block?.children.some(
      (other) => other.property === `-webkit-${node.property}`,
    );
    add(node.property, lacking(data.css.properties[node.property], twin && "-webkit-"));
    // A value with var() in it is judged too late to fall back on the one before.
    const fallsBack = item?.prev?.data.property === node.property;
    if (fallsBack && !css.generate(node.value).includes("var(")) return;
    for (const [name, feature] of valueFeatures(node)) add(name, lacking(feature));
  });
  yield* uses;
}

function scriptFeature(node, checker) {
  const name = node.text;
  const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!/\/lib\.[^/]*\.d\.ts$/.test(declared?.getSourceFile().fileName ?? "")) return null;
  const { api, javascript } = data;
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    return api[name] ?? api.Window[name] ?? javascript.builtins[name];
  }
  const type = checker.getNonNullableType(checker.getTypeAtLocation(node.parent.expression));
  const owners = [declared.parent.name?.text, type.symbol?.name, node.parent.expression.text];
  return owners
    .map((owner) => owner?.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, ""))
    .map((owner) => api[owner] ?? javascript.builtins[owner])
    .map((members) => members?.[name] ?? members?.[`${name}_static`])
    .find(Boolean);
}

function* scriptUses(source, checker) {
  const { regular_expressions: patterns, classes } = data.javascript;
  const nodes = [source];
  for (const node of nodes) {
    ts.forEachChild(node, (child) => void nodes.push(child));
    const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
    const use = (name, feature) => ({ name, browsers: lacking(feature), line: line + 1 });
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      yield use("lookbehind", patterns.lookbehind_assertion);
    }
    if (ts.isClassStaticBlockDeclaration(node))
      yield use("static {}", classes.static.initialization_blocks);
    if (!ts.isIdentifier(node)) continue;
    const around = ts.isPropertyAccessExpression(node.parent) ? node.parent.parent : node.parent;
    if (!around.questionDotToken && !node.parent.questionDotToken)
      yield use(node.text, scriptFeature(node, checker));
    if (/^(show|hide|toggle)Popover$/.test(node.text))
      yield use(node.text, data.api.HTMLElement[node.text]);
  }
}

function* markupUses(text) {
  const { elements, global_attributes: global } = data.html;
  for (const { 1: tag, 2: rest, index } of text.matchAll(/<([a-z]+)\b((?:"[^"]*"|[^>"])*)>/g)) {
    const line = text.slice(0, index).split("\n").length;
    yield { name: `<${tag}>`, browsers: lacking(elements[tag]), line };
    for (const name of rest.replace(/"[^"]*"|\{%.*?%\}|\{\{.*?\}\}/g, "").match(/[a-z-]+/g) ?? []) {
      if (!POLISH.has(name))
        yield { name, browsers: lacking(elements[tag]?.[name] ?? global[name]), line };
    }
  }
}

/** One line for each use that an old browser would stumble on. */
export function incompatibilities(files) {
  const scripts = files.filter((file) => file.endsWith(".js"));
  const program = ts.createProgram(scripts, {
    allowJs: true,
    types: [],
    target: ts.ScriptTarget.ESNext,
  });
  return files.flatMap((file) => {
    const text = readFileSync(file, "utf8");
    const lines = text.split("\n");
    const uses = scripts.includes(file)
      ? scriptUses(program.getSourceFile(file), program.getTypeChecker())
      : (file.endsWith(".css") ? cssUses : markupUses)(text);
    return [...uses]
      .filter(
        ({ browsers, line }) => browsers.length && !lines[line - 2]?.includes("Older browsers"),
      )
      .map(
        ({ name, browsers, line }) =>
          `${file}:${line}: ${name} is lacking in ${browsers.join(", ")}`,
      );
  });
}
