import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.js";
import { Checkbox } from "../../../ui/fields.js";
import { messageOf, sentence } from "../../../ui/format.js";
import { saveFile } from "../../browser/save.js";
import { FileButton } from "../../parts/FileButton.js";
import { Panel } from "../../parts/Panel.js";
import { workspaceExtension, writeWorkspace } from "../../storage/workspace-file.js";
import { useVisit } from "../../visit/context.js";
import { openWorkspace } from "../../visit/open-workspace.js";

export function KeepPanel() {
  const visit = useVisit();
  const { workspace, notices, ownModels } = visit;
  const [withPrivate, setWithPrivate] = useState(false);
  const textless = [...workspace.documents.listed().values()].some(
    ({ state, content }) => state === "read" && !workspace.documents.texts().has(content),
  );

  async function save() {
    await visit.loaded;
    const records = workspace.records({ withPrivate });
    try {
      const file = await writeWorkspace(records);
      saveFile(`${withPrivate ? "work with texts" : "work"}${workspaceExtension}`, file);
      for (const { kind, value } of records) if (kind === "model" && value) workspace.schemes.markSaved(value);
    } catch (error) {
      notices.announce("The workspace was not saved", sentence(messageOf(error)));
    }
  }

  const actions = (
    <>
      <Button kind="primary" onPress={save}>
        Save the workspace
      </Button>
      <FileButton
        label="Open a workspace"
        pick="file"
        accept={workspaceExtension}
        onPick={([picked]) => picked && void openWorkspace(visit, picked.file)}
      />
    </>
  );
  return (
    <Panel title="Keep your work" foot={actions}>
      <Persistence />
      <p>
        Save the workspace as one file, to keep it safe or to go on in another browser. It holds your categories, the
        list of your files, and all your reviews and issues. Opening one adds it to what is here.
      </p>
      <Checkbox value={withPrivate} onChange={setWithPrivate}>
        Include my documents' text and my own models
        <span class="hint">
          The file is not encrypted, so it is then as confidential as they are.
          {withPrivate && textless && " Some texts are not in the page, and will be missing from it."}
          {!withPrivate && ownModels.hasUnsaved && " You have a model that is not saved anywhere yet."}
        </span>
      </Checkbox>
    </Panel>
  );
}

function Persistence() {
  const { persistence } = useVisit().storage;
  if (persistence.isGranted.value === undefined) return null;
  if (persistence.isGranted.value)
    return <p role="status">This browser has agreed to keep your work until you delete it.</p>;
  return (
    <p role="status" class="notice">
      This browser{" "}
      {persistence.wasAsked.value
        ? "was asked to keep your work for good, and has not agreed"
        : "has not agreed to keep your work for good"}
      . It may delete it when the disk is short of space, and Safari does so after seven days without a visit.{" "}
      <Button kind="link" onPress={() => persistence.request()}>
        {persistence.wasAsked.value ? "Ask it again" : "Ask it now"}
      </Button>
    </p>
  );
}
