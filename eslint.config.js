import js from "@eslint/js";
import globals from "globals";

const asText = "Names are text, never markup: build nodes with dom.js.";

export default [
  { ignores: [".venv/", ".tools/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: asText,
        })),
      ],
    },
  },
];
