import js from "@eslint/js";
import typescript from "typescript-eslint";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const scriptGlobals = [
  "process",
  "Buffer",
  "URL",
  "URLSearchParams",
  "document",
  "setTimeout",
  "MutationObserver",
];

export default typescript.config(
  { ignores: ["dist/"] },
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Names from files stay text." })),
      ],
    },
  },
  {
    files: ["**/*.js"],
    extends: [typescript.configs.recommended],
    languageOptions: {
      globals: Object.fromEntries(scriptGlobals.map((name) => [name, "readonly"])),
    },
  },
);
