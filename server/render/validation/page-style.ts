/** In the editor the body has a class for the theme. In a browser the system's choice holds. */
export const PAGE_STYLE: string = `
html { color-scheme: light dark; }
body.vscode-light, body.vscode-high-contrast-light { color-scheme: light; }
body.vscode-dark, body.vscode-high-contrast:not(.vscode-high-contrast-light) { color-scheme: dark; }
body {
  --faint: light-dark(#625b55, #b0a9a2); --line: light-dark(#d9d2c9, #48433e); --wash: light-dark(#f3efe9, #2a2725);
  --good: light-dark(#1f6f3f, #6fcf8f); --doubt: light-dark(#8a5a00, #f0bf5a); --bad: light-dark(#b3261e, #ff8a80);
  --own: light-dark(#2c5d8f, #7fb2e5);
  margin: 0; padding: 0; font: 14px/1.5 system-ui, sans-serif;
  color: light-dark(#211d1a, #ece7e1); background: light-dark(#fffdfa, #1d1b1a);
}
main { max-width: 880px; margin: auto; padding: 12px 20px 48px; }
h1, h2 { font-family: Georgia, serif; overflow-wrap: anywhere; }
h1 { font-size: 30px; margin: 16px 0 12px; }
h2 { font-size: 21px; margin: 32px 0 8px; border-bottom: 1px solid var(--line); }
h3 { font-size: 15px; margin: 20px 0 4px; }
p, ul { margin: 4px 0; }
.faint, th { color: var(--faint); }
.good { --tone: var(--good); } .doubt, .warning { --tone: var(--doubt); } .bad, .error { --tone: var(--bad); }
.verdict, article { border-left: 4px solid var(--tone, var(--line)); background: var(--wash); padding: 10px 14px; }
.verdict { font-size: 17px; font-weight: 600; color: var(--tone); margin-bottom: 8px; }
article { margin: 12px 0; overflow-wrap: anywhere; } article h3 { margin: 0; }
article .code { color: var(--tone, var(--faint)); }
pre { margin: 6px 0; padding: 8px 10px; overflow-x: auto; font-size: 12.5px; border: 1px solid var(--line); }
pre.scenario { user-select: all; max-height: 26em; }
summary { cursor: pointer; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: 0 6px; text-align: right; white-space: nowrap; border-bottom: 1px solid var(--line); font-weight: normal; }
th:first-child, td:first-child { text-align: left; white-space: normal; min-width: 8em; }
tr.warning td { color: var(--tone); font-weight: 600; }
a { color: var(--own); } a.button { display: inline-block; padding: 3px 10px; border: 1px solid; text-decoration: none; }
tr:target { background: var(--wash); }
@media (max-width: 760px) {
  main { padding: 4px 12px 32px; }
  .charted, .charted tbody { display: block; }
  .charted tr { display: flex; flex-wrap: wrap; column-gap: 12px; padding: 4px 0; border-bottom: 1px solid var(--line); }
  .charted th, .charted td { padding: 0; border: 0; } .charted th:not(.chart), .charted td:empty { display: none; }
  .charted td:first-child { flex: 0 0 100%; font-weight: 600; } .charted .chart { order: 1; flex: 0 0 100%; }
  .charted td[data-label]::before { content: attr(data-label) ' '; color: var(--faint); font-weight: normal; }
  .charted svg { width: 100%; max-width: 420px; height: auto; }
  table:not(.charted) th:first-child, table:not(.charted) td:first-child { min-width: 0; } th, td { padding: 2px 4px; }
}
svg { display: block; } figure svg { width: 100%; height: auto; }
text { fill: var(--faint); font-size: 10.5px; text-anchor: middle; } text.slanted { text-anchor: end; }
.band { fill: var(--line); opacity: 0.5; } .rule { stroke: var(--faint); }
.interval { stroke: var(--tone, var(--own)); stroke-width: 2; } circle { fill: var(--tone, var(--own)); }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr)); gap: 20px 36px; margin-top: 20px; }
figure { margin: 0; } figcaption b { display: block; }
.key { margin-right: 12px; color: var(--faint); font-size: 12px; }
.key i { display: inline-block; width: 9px; height: 9px; margin-right: 5px; }
.side0 { fill: var(--own); background: var(--own); border: 1px solid var(--own); }
.side1 { fill: none; stroke: var(--faint); border: 1px solid var(--faint); }
`;
