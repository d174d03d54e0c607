import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App";
import { begin } from "./shell/wiring";
import "./ui/styles/tokens.css";
import "./ui/styles/base.css";

void begin().then(() =>
  createRoot(document.getElementById("root")!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
