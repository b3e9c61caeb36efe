/**
 * An ESLint rule against functions and properties that the oldest browsers lack, by MDN's tables.
 *
 * The published plugins miss what an element inherits, such as `document.body.replaceChildren`.
 */

import tables from "@mdn/browser-compat-data" with { type: "json" };
import project from "../../../../package.json" with { type: "json" };

const OLDEST = project.browserslist.map((line) => line.replace("ios_saf", "safari_ios").split(" "));
const FEATURES = { ...tables.api, ...tables.javascript.builtins };
const GLOBAL_OBJECTS = ["window", "self", "globalThis"];

/** @type {import("eslint").Rule.RuleModule} */
export const tooNew = {
  create(context) {
    const { parserServices, scopeManager } = context.sourceCode;
    const checker = parserServices.program.getTypeChecker();
    const check = (node, feature) => {
      const lacking = feature?.__compat && OLDEST.find((browser) => !isSupported(feature, browser));
      if (lacking) {
        context.report({ node, message: `${lacking.join(" ")} has no "${node.name}".` });
      }
    };
    return {
      "MemberExpression[computed=false]"({ object, property }) {
        const type = checker.getApparentType(parserServices.getTypeAtLocation(object));
        const features = [object.name, ...namesOf(type)]
          .map((owner) => (GLOBAL_OBJECTS.includes(owner) ? FEATURES : (FEATURES[owner] ?? {})))
          .map((owner) => owner[property.name] ?? owner[`${property.name}_static`]);
        check(property, features.find(Boolean));
      },
      Program() {
        for (const { name, references } of scopeManager.globalScope.variables) {
          const feature = FEATURES[name] ?? FEATURES.Window[name];
          references.forEach(({ identifier }) => check(identifier, feature));
        }
      },
    };
  },
};

/**
 * The names of a type, and of all that it inherits from or may be.
 * @param {import("typescript").Type} type
 * @returns {(string | undefined)[]}
 */
function namesOf(type) {
  const related = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name, ...related.flatMap(namesOf)];
}

/**
 * @param {import("@mdn/browser-compat-data").Identifier} feature
 * @param {string[]} browser Its name and its version.
 */
function isSupported(feature, [name, version]) {
  return [feature.__compat.support[name]]
    .flat()
    .filter((entry) => !entry.flags && !entry.prefix && !entry.alternative_name)
    .some((entry) => parseFloat(String(entry.version_added).replace("≤", "")) <= Number(version));
}
