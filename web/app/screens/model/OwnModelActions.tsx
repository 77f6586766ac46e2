import { Button } from "../../../ui/Button.js";
import { useVisit } from "../../visit/context.js";
import type { OwnModel } from "../../workspace/format.js";

export function OwnModelActions({ own }: { own: OwnModel }) {
  const { workspace, ownModels } = useVisit();
  return (
    <div class="controls own-model">
      <Button onPress={ownModels.save.bind(ownModels, own)}>Save a copy as it was opened</Button>
      <Button onPress={() => ownModels.remove(own)}>Remove from this page</Button>
      {!workspace.schemes.isSaved(own) && <p class="hint">You have not saved this model as a file.</p>}
    </div>
  );
}
