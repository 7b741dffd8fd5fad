/** An ESLint rule: a script uses no global, member or event that a supported browser lacks.
 *
 * TypeScript says whose member it is, and MDN's data says since when each browser has had it. The
 * published rules for this miss inherited members, such as `document.body.checkVisibility()`.
 */

import data from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";

const NAMES_AT_MDN = { ios_saf: "safari_ios" };
const BROWSERS = browserslist().map((browser) => browser.split(" "));
const INTERFACES = { ...data.api, ...data.javascript.builtins };

const numberOf = (version) => Number.parseFloat(`${version}`.replace("≤", ""));

/** @returns {string[]} The supported browsers that lack one of MDN's features. */
function lacking(feature) {
  return BROWSERS.filter(([name, version]) => {
    const statements = [feature.__compat.support[NAMES_AT_MDN[name] ?? name]].flat();
    return !statements.some(
      ({ prefix, alternative_name, flags, version_added, version_removed }) =>
        !(prefix || alternative_name || flags) &&
        numberOf(version_added) <= numberOf(version) &&
        !(numberOf(version_removed) <= numberOf(version)),
    );
  }).map((browser) => browser.join(" "));
}

/** @returns {string[]} The browser's own interfaces that a type may be, with all that they extend. */
function interfacesOf(type, program) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((one) => interfacesOf(one, program));
  const checker = program.getTypeChecker();
  if (checker.isArrayType(type) || checker.isTupleType(type)) return ["Array"];
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  const builtIn = symbol.declarations?.some((declaration) =>
    program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
  );
  return [...(builtIn ? [symbol.name] : []), ...bases.flatMap((one) => interfacesOf(one, program))];
}

export default {
  meta: { type: "problem", messages: { lacking: "{{name}} is missing from {{browsers}}." } },
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const ownersOf = (node) => interfacesOf(getTypeAtLocation(node), program);

    /** Of several features that the node may mean, the first that MDN knows. */
    function check(node, name, features) {
      if (node.parent.optional && node.parent.callee === node) return; // `maybe?.()` is safe.
      const feature = features.find((each) => each?.__compat);
      const browsers = feature ? lacking(feature).join(" and ") : "";
      if (browsers) context.report({ node, messageId: "lacking", data: { name, browsers } });
    }

    function checkMember(node, object, name) {
      const features = ownersOf(object).map((owner) => INTERFACES[owner]?.[name]);
      check(node, name, features);
    }

    function checkGlobal(node) {
      check(node, node.name, [data.api.Window[node.name], INTERFACES[node.name]]);
      const member = node.parent.object === node && node.parent.property.name;
      if (member) {
        const statics = [
          data.api[node.name]?.[`${member}_static`],
          INTERFACES[node.name]?.[member],
        ];
        check(node.parent, `${node.name}.${member}`, statics);
      }
    }

    return {
      "MemberExpression[computed=false]": (node) =>
        checkMember(node, node.object, node.property.name),
      "ObjectPattern > Property[computed=false]": (node) =>
        checkMember(node, node.parent, node.key.name),
      "CallExpression[callee.property.name='addEventListener']": (node) =>
        checkMember(node, node.callee.object, `${node.arguments[0].value}_event`),
      Program(node) {
        const { through, variables } = context.sourceCode.getScope(node);
        const references = [...through, ...variables.flatMap((each) => each.references)];
        for (const { identifier } of references) checkGlobal(identifier);
      },
    };
  },
};
