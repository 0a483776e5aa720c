-- Prints a data module as JSON, and fails on anything that mw.loadData would refuse.

local function quoted(text)
  return '"' .. text:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
end

local function encoded(value)
  local kind = type(value)
  if kind == "string" then return quoted(value) end
  if kind == "number" or kind == "boolean" then return tostring(value) end
  assert(kind == "table", "a data module may not hold a " .. kind)
  assert(getmetatable(value) == nil, "a data module may not hold a metatable")
  local is_list, items = #value > 0, {}
  for key, item in pairs(value) do
    assert(type(key) == (is_list and "number" or "string"), "a key is a " .. type(key))
    if is_list then
      items[key] = encoded(item)
    else
      items[#items + 1] = quoted(key) .. ":" .. encoded(item)
    end
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(items, ","))
end

-- With no globals, the module can call nothing.
print(encoded(setfenv(assert(loadfile(arg[1])), {})()))
