import { useHelp } from "../../core/address/history";
import { onDemand } from "../../ui/onDemand";
import { notLoaded } from "./notLoaded";

const OpenHelp = onDemand(() =>
  import("./OpenHelp").then(
    (loaded) => loaded.OpenHelp,
    (error) => {
      notLoaded();
      throw error;
    },
  ),
);

export function Help() {
  const { visit } = useHelp();
  return visit && <OpenHelp visit={visit} />;
}
