import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./styles/tokens.css";
import "./styles/base.css";
import { App } from "./App";
import { CrashGuard } from "./code/CrashGuard";
import { NoticeBar } from "./code/NoticeBar";
import { pool } from "./pool";
import { followAddress } from "./state/address";

pool.warmUp(2);
followAddress();

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <CrashGuard>
      <App />
      <NoticeBar />
    </CrashGuard>
  </StrictMode>,
);
