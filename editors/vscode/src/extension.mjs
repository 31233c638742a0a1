// Starts `mancala lsp`, which does all the work.

import { commands, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node.js";

/** @type {LanguageClient | undefined} */
let client;

/**
 * @param {import("vscode").ExtensionContext} context
 * @returns {Promise<void>}
 */
export async function activate(context) {
  const restart = workspace.onDidChangeConfiguration(async (change) => {
    if (change.affectsConfiguration("mancala.path")) {
      await deactivate();
      await start();
    }
  });
  context.subscriptions.push(restart);
  await start();
}

/** @returns {Promise<void>} */
export async function deactivate() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

/** @returns {Promise<void>} */
async function start() {
  const command = workspace.getConfiguration("mancala").get("path", "mancala");
  const documentSelector = [{ language: "mancala" }];
  client = new LanguageClient("mancala", "Mancala", { command, args: ["lsp"] }, { documentSelector });
  try {
    await client.start();
  } catch {
    void offerSettings(command);
  }
}

/**
 * @param {string} command
 * @returns {Promise<void>}
 */
async function offerSettings(command) {
  const message = `I can't start "${command}". Install mancala, or say where it is.`;
  if (await window.showErrorMessage(message, "Set its path")) {
    await commands.executeCommand("workbench.action.openSettings", "mancala.path");
  }
}
