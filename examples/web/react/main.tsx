import "brickfall";
import type { RuleSet } from "brickfall";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [rules, setRules] = useState<RuleSet>("arcade");
  const [pieces, setPieces] = useState(0);
  return (
    <>
      <select aria-label="Rule set" value={rules} onChange={(event) => setRules(event.target.value as RuleSet)}>
        <option>classic</option>
        <option>arcade</option>
        <option>modern</option>
      </select>
      <output>Pieces placed: {pieces}</output>
      <brick-fall rules={rules} onbrickfall-start={() => setPieces(0)} onbrickfall-lock={() => setPieces((count) => count + 1)} />
    </>
  );
}

createRoot(document.getElementById("app")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
