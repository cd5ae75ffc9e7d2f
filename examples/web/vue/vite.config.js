import vue from "@vitejs/plugin-vue";

export default {
  base: "./",
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === "brick-fall" } } })],
  // The development server must leave the package beside its wasm, pictures and sounds.
  optimizeDeps: { exclude: ["brickfall"] },
  // Small sounds would become data: URLs, which a strict Content Security Policy blocks.
  build: { assetsInlineLimit: 0 },
};
