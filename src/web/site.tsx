import type { JSX } from "preact";
import { AppearanceChoice } from "./appearance/choice.js";
import type { MadeSeed } from "./generator/tasks.js";
import { SITE } from "./page/built.js";
import { Downloads } from "./page/downloads.js";
import { Home } from "./page/home.js";
import { HeldFiles, LaterVersion, MachinesToEmpty, RerollNotice } from "./page/notices.js";
import { SessionContext, useNewSession, useSession } from "./page/session.js";
import { UnblockOffer } from "./page/stopped.js";
import { useAddress } from "./state/address.js";
import { mount } from "./state/mount.js";
import { Button } from "./ui/controls.js";
import { Viewer } from "./viewer.js";
import { RerollContext } from "./views/recipe-card.js";
import { OnRequest } from "./views/spoilers.js";

function Site(): JSX.Element {
  const session = useNewSession(useAddress());
  const { id, made, progress, problems, rerolled } = session;
  const isMakingAnother = Boolean(progress ?? problems) && rerolled === undefined;
  return (
    <SessionContext.Provider value={session}>
      {!made || isMakingAnother ? <Home /> : <SeedPage key={id} made={made} />}
      <HeldFiles />
    </SessionContext.Provider>
  );
}

function SeedPage({ made }: { made: MadeSeed }): JSX.Element {
  const { address, own, rerolled, reroll, startAfresh } = useSession();
  const downloads = (
    <div class="downloads stack section">
      <LaterVersion />
      {!rerolled && <MachinesToEmpty />}
      <Downloads made={made} />
      <AppearanceChoice state={own} isOpen />
      {made.unblock && (
        <OnRequest summary="Part of this game is out of reach. See what would open it">
          <UnblockOffer unblock={made.unblock} />
        </OnRequest>
      )}
    </div>
  );
  return (
    <RerollContext.Provider value={reroll}>
      <Viewer
        packed={made.packed}
        appearance={own.appearance}
        address={address}
        script={SITE.questions}
        tools={<Button onClick={startAfresh}>New seed</Button>}
        notice={<RerollNotice />}
        downloads={downloads}
        warnings={made.warnings}
      />
    </RerollContext.Provider>
  );
}

mount(Site);
