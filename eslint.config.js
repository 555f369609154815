import js from "@eslint/js";
import globals from "globals";
import path from "node:path";

const HTML_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc"];

const CLIENT = path.join(import.meta.dirname, "clubsite/static/club");
const SHARED = ["core", "cards"];
const PAGES = [...SHARED, "registry", "shell", "lobby", "play", "school", "me", "people", "tournaments"];

/** What each part of the client may import, besides itself. */
const LAYERS = {
  core: [],
  cards: ["core"],
  shell: [...SHARED, "registry"],
  solitaire: [...SHARED, "play"],
  game: [...SHARED, "play", "solitaire"],
  registry: ["game"],
  lobby: PAGES,
  play: PAGES,
  school: PAGES,
  me: PAGES,
  people: PAGES,
  tournaments: PAGES,
};

function partOf(file) {
  const [top, ...rest] = path.relative(CLIENT, file).split(path.sep);
  if (top !== "games") return { layer: top, name: top };
  return rest.length > 1 ? { layer: "game", name: rest[0] } : { layer: "registry", name: top };
}

/** Unlike `no-restricted-imports`, this resolves the path, and sees `import()` too. */
const layers = {
  create(context) {
    const own = partOf(context.filename);
    function check({ source }) {
      if (typeof source?.value !== "string") return;
      const other = partOf(path.resolve(context.filename, "..", source.value));
      if (other.name === own.name || LAYERS[own.layer]?.includes(other.layer)) return;
      context.report({ node: source, message: `${own.name} may not import ${other.name}.` });
    }
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check,
    };
  },
};

export default [
  { ignores: [".*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...HTML_SINKS.map((property) => ({ property, message: "Text must stay text." })),
      ],
    },
  },
  { files: ["tests/client/**"], languageOptions: { globals: globals.node } },
  {
    files: ["clubsite/static/club/**/*.js"],
    plugins: { club: { rules: { layers } } },
    rules: { "club/layers": "error" },
  },
];
