-- Drives the language server through Neovim's own client. `editors/check` runs it.

local patience = 60000

---@param what string
---@param holds fun(): boolean
local function expect(what, holds)
  assert(vim.wait(patience, holds, 20), "failed: " .. what)
  io.write("neovim: ", what, "\n")
end

---@param number integer
---@return string
local function line(number)
  return vim.api.nvim_buf_get_lines(0, number - 1, number, true)[1]
end

---@param number integer
---@param word string
local function go_to(number, word)
  vim.api.nvim_win_set_cursor(0, { number, assert(line(number):find(word, 1, true)) - 1 })
end

---@param method vim.lsp.protocol.Method.ClientToServer.Request
---@return any
local function ask(method)
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  local _, response = next(assert(vim.lsp.buf_request_sync(0, method, params, patience)))
  return assert(response).result
end

---@return vim.Diagnostic[]
local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

vim.fn.writefile({
  'game "Test"',
  'option ціль = 7 "Seeds that win"',
  "board { pits 3; seeds 2 }",
  "move { sow clockwise; sow into own store }",
  'on no move { end game "🌰" }; win when own store has ціль or totl = 0',
  'example "Wrong" { expect north to move }',
}, arg[1])
vim.cmd.edit(arg[1])

expect("a misspelt word after an emoji and Cyrillic is marked exactly", function()
  local found = errors()[1]
  return found ~= nil and line(found.lnum + 1):sub(found.col + 1, found.end_col) == "totl"
end)

go_to(5, "totl")
vim.lsp.buf.code_action({ apply = true })
expect("its quick fix mends it", function()
  return line(5):find("or total = 0") ~= nil and #errors() == 0
end)

vim.cmd("silent write")
expect("saving plays the example, which fails", function()
  return #errors() == 1 and errors()[1].lnum == 5
end)

go_to(5, "ціль")
expect("hover describes a name", function()
  return ask("textDocument/hover").contents.value:find("Seeds that win") ~= nil
end)
expect("completion offers it", function()
  return vim.iter(ask("textDocument/completion")):any(function(item)
    return item.label == "ціль"
  end)
end)
expect("a semantic token colours it", function()
  local token = (vim.lsp.semantic_tokens.get_at_pos() or {})[1]
  return token ~= nil and token.type == "parameter"
end)

vim.lsp.buf.references()
expect("references list its declaration and its use", function()
  return #vim.fn.getqflist() == 2
end)
vim.cmd.cclose()

vim.lsp.buf.definition()
expect("go to definition reaches the option", function()
  return vim.deep_equal(vim.api.nvim_win_get_cursor(0), { 2, 7 })
end)

vim.lsp.buf.rename("goal")
expect("rename changes both", function()
  return line(2):find("option goal") ~= nil and line(5):find("has goal or") ~= nil
end)

vim.lsp.buf.document_symbol()
expect("the outline has the seven items", function()
  return #vim.fn.getloclist(0) == 7
end)
vim.cmd.lclose()

vim.lsp.buf.format({ timeout_ms = patience })
expect("formatting lays the board out", function()
  return line(5) == "  pits 3"
end)

local client = vim.lsp.get_clients({ name = "mancala" })[1]
client:stop()
expect("the server shuts down", function()
  return vim.lsp.get_client_by_id(client.id) == nil
end)
