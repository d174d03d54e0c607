import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./styles/tokens.css";
import "./styles/base.css";
import { App } from "./App";
import { pool } from "./pool";
import { openAddress } from "./state/address";

pool.warmUp(2);
openAddress();
addEventListener("hashchange", openAddress);

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
