import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const FOUNDRY_AND_DOM = [
  "game",
  "foundry",
  "ui",
  "canvas",
  "CONFIG",
  "CONST",
  "Hooks",
  "Roll",
  "Actor",
  "Item",
  "ChatMessage",
  "fromUuid",
  "fromUuidSync",
  "window",
  "document",
  "crypto",
];

/** Imports run one way, so each layer names the layers above it. */
function layer(files, above, rules = {}) {
  const group = [...above, "sandbox", "tools"].map((folder) => `**/${folder}/**`);
  return {
    files,
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ group: [...group, "**/main.ts"] }] }],
      ...rules,
    },
  };
}

const pure = {
  "no-restricted-globals": ["error", ...FOUNDRY_AND_DOM],
  "no-restricted-properties": [
    "error",
    { object: "Math", property: "random", message: "Pass dice faces in." },
    { object: "Date", property: "now", message: "Pass the time in." },
  ],
};

export default defineConfig(
  globalIgnores(["dist", "lib", "release", "test-results"]),
  js.configs.recommended,
  {
    files: ["{src,sandbox,tools,packs}/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // Foundry's types are extended by merging namespaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // Misreads Foundry's create and update data, which take instances.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    files: ["test/**/*.ts", "*.config.ts"],
    extends: [tseslint.configs.recommended],
    // Playwright reads a fixture's dependencies from its pattern, which may be empty.
    rules: { "no-empty-pattern": "off" },
  },
  {
    // A schema's type is inferred from its fields; writing it out would repeat them.
    files: ["src/models/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  layer(["src/**"], []),
  layer(["src/actions/**"], ["ui"]),
  layer(["src/models/**", "src/platform/**"], ["ui", "actions"]),
  layer(["src/hero-designer/**"], ["ui", "actions", "models", "platform"], pure),
  layer(["src/rules/**"], ["ui", "actions", "models", "platform", "hero-designer"], pure),
);
