-- Uses Neovim as a designer would, and writes down what it shows.
local seen = {}

local function await(name, pattern, read)
  vim.wait(60000, function()
    seen[name] = table.concat(read(), '\n')
    return seen[name]:find(pattern, 1, true) ~= nil
  end, 100)
end

local function hints()
  return vim.tbl_map(function(hint) return hint.inlay_hint.label end, vim.lsp.inlay_hint.get({ bufnr = 0 }))
end

local function lenses()
  return vim.tbl_map(function(lens) return lens.command.title end, vim.lsp.codelens.get(0))
end

vim.cmd.edit('main.hell')
await('hints', '11.1%', hints)
await('lenses', 'passed', lenses)

vim.fn.writefile(vim.tbl_map(function(line) return (line:gsub('>= 5', '>= 4')) end, vim.fn.readfile('hail.hell')), 'hail.hell')
await('hintsAfterChange', '25%', hints)

vim.cmd.edit('hail.hell')
await('cardLenses', 'Try this card', lenses)
vim.api.nvim_win_set_cursor(0, { 2, 2 })
vim.lsp.buf.code_action({ apply = true })
await('tried', 'scenario', function() return vim.api.nvim_buf_get_lines(0, 0, -1, false) end)

vim.fn.writefile({ vim.json.encode(seen) }, 'seen.json')
vim.cmd('quitall!')
