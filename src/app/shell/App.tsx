import { lazy, Suspense, useDeferredValue } from "react";
import { EMBED } from "../core/embedding";
import { useWorkspace } from "../core/state/store";
import { useView } from "../core/state/view";
import { usePreferences } from "../core/storage/preferences";
import { Help } from "../features/help/Help";
import { LanguageContext } from "../ui/language";
import { CrashGuard } from "./CrashGuard";
import { Header } from "./Header";
import { JobBar } from "./JobBar";
import { NoticeBar } from "./NoticeBar";
import { PAGES } from "./pages";
import "./shell.css";

const EmbedBar = lazy(() => import("../features/classroom/EmbedBar"));
const ErrandBar = lazy(() => import("../core/exercise/ErrandBar"));
const LessonBar = lazy(() => import("../features/lessons/LessonBar"));

export function App() {
  return (
    <LanguageContext value={usePreferences(({ language }) => language)}>
      <CrashGuard>
        <Layout />
        <NoticeBar />
        <Help />
      </CrashGuard>
    </LanguageContext>
  );
}

function Layout() {
  // Deferred, because React holds a lazy page back for 300 ms once a fallback has been shown.
  const tab = useDeferredValue(useView("tab"));
  const inLesson = useWorkspace(({ lesson }) => lesson !== null);
  const onErrand = useWorkspace(({ errand }) => errand !== undefined);
  const Page = PAGES[tab];
  return (
    <div className="app">
      {/* With no boundary of its own, the page waits for an embed's layout rather than flash the whole screen. */}
      {EMBED === null ? <Header /> : <EmbedBar />}
      <Suspense>{onErrand && <ErrandBar />}</Suspense>
      <JobBar />
      <main>
        <Suspense>{inLesson && <LessonBar />}</Suspense>
        <div role="tabpanel" id="page" aria-labelledby={`tab-${tab}`} className="page">
          <Suspense>
            <Page />
          </Suspense>
        </div>
      </main>
    </div>
  );
}
