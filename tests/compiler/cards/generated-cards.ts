/** Writes well-typed cards. A template's `<type>` is filled in with an expression of that type. */

const EXPRESSIONS = {
  number: [
    '2',
    '0',
    '-1',
    '7/2',
    '<player>.souls',
    '<daemon>.skulls',
    '<section>.income',
    'last(pieces).bonus',
    'last(pieces).dice',
    'Verin.capacity',
    '<card>.cost',
    '<thing>.marks',
    'count(<pieces>)',
    'count(<cards>)',
    '(<number> + <number>)',
    '(<number> - <number>)',
    '(<number> / 2)',
    'min(<number>, 3)',
    'sum(<players>, it.favours)',
    'distance(<place>, <place>)',
    '(if <truth> then <number> else 1)',
    'remainder(<number>, 2)',
    '!d6',
    '!2d6',
    '!count(roll <number> dice where it > 3)',
  ],
  truth: [
    'true',
    '<number> > <number>',
    '<player> == <player>',
    '<piece> != none',
    '<piece> in <pieces>',
    '<place> in Limbo',
    '<daemon>.on_earth',
    '<section>.isolated',
    '<card>.in_play',
    'Lilith.aspect == Crone',
    'female in <daemon>.tags',
    'any(<pieces>)',
    'not (<truth>)',
    '((<truth>) and (<truth>))',
    '!d6 >= <number>',
    '!test (<number>)',
    '!disfavour_roll(<player>)',
  ],
  player: [
    'first(<players>)',
    'winner',
    '<piece>.owner',
    '<section>.controller',
    '<daemon>.owner',
    '<card>.owner',
    '<player>.left',
    '!random(players)',
  ],
  daemon: [
    'first(<daemons>)',
    'last(daemons)',
    'Baal',
    'Naburos',
    'last(eliminated_daemons)',
    '<card>.caster',
    '!random(<daemons>)',
  ],
  piece: [
    'first(<pieces>)',
    'last(<pieces>)',
    'Sulla',
    'Verin',
    'last(legions).commander',
    'first(hellhounds).handler',
    '!random(<pieces>)',
  ],
  section: ['Limbo.A', 'Treachery.B', 'first(<sections>)', '!random(<sections>)'],
  place: ['<section>', 'Antehell', 'Pentagram', '<piece>.place', 'Uriel.place', '<section>.inward'],
  area: ['<place>', 'Limbo', '<section>.circle'],
  card: ['first(<cards>)', 'last(<cards>)', '(this card)', '"Omen"', '!random(<cards>)'],
  thing: ['<player>', '<daemon>', '<piece>', '<section>', '<card>'],
  players: ['(players)', '(players where (<?truth>))', 'highest(players, it.souls)', '[<player>, <player>]'],
  daemons: ['(daemons)', '(daemons of <player>)', '(daemons where it.able)'],
  pieces: [
    '(pieces)',
    '(legions at <area>)',
    '(units of <player>)',
    '(hellhounds)',
    '(handlers)',
    '(neutral pieces)',
    '(Imp)',
    '(<pieces> + <pieces>)',
    '[<piece>]',
    '!random(<pieces>, <number>)',
  ],
  sections: ['(sections at Limbo)', '(sections of <player>)', '(sections at neighbours(<place>))'],
  cards: [
    '<player>.hand',
    'permanents',
    '(arcana discards)',
    '(hell deck)',
    '(cards)',
    '!(top 2 of arcana deck)',
    '!(top 2 of hell deck)',
  ],
};

/** `{name:type}` brings a name into the rest of the line, and `{…}` blocks hold statements or lasting effects. */
const STATEMENTS = [
  'give <number> souls to <player>',
  'take <number> favours from <players>',
  'transfer <number> souls from <player> to <player>',
  'give <number> marks to <thing>',
  'transfer 1 mark from <thing> to <thing>',
  'give 1 disfavour to <player>',
  'create 1 legion for <player> at <area>',
  'create 1 neutral legion at <place>',
  'create hellhound with 2 dice at <place>',
  'create Imp at <place>',
  'recruit lieutenant for <player> at <place>',
  'create hellhound with 3 dice for <player> at <place>',
  'recruit Verin for <player> at <place>',
  'recruit daemon for <player>',
  'recruit <daemon> for <player>',
  'convert <daemon> to <player>',
  'give <number> extra_pay to <piece>',
  'move Uriel to <place>',
  'move Lilith to <place>',
  'destroy <pieces>',
  'destroy <piece>',
  'convert <pieces> to <player>',
  'convert <piece> to <player>',
  'neutralize <piece>',
  'move <pieces> to <area>',
  'move <piece> to <place>',
  'move <piece> randomly 2 places',
  'rout <pieces>',
  'swap <piece> and <piece>',
  'swap <section> and <place>',
  'swap <daemon> and <daemon>',
  'grant <area> to <player>',
  'release <sections>',
  'incapacitate <daemon>',
  'recover <daemons>',
  'eliminate <daemon>',
  'send <daemon> to earth',
  'send <daemons> to hell',
  'promote <daemon> by <number>',
  'demote <daemons> by <number>',
  'summon Uriel',
  'summon Lilith',
  'dismiss Uriel',
  'dismiss Lilith',
  'steer Lilith by <player>',
  'draw 1 card for <player>',
  'discard <card>',
  'discard <cards>',
  'put <cards> into <player>.hand',
  'put <card> into play',
  'put <card> on top of hell deck',
  'put <cards> on bottom of arcana deck',
  'reveal <cards>',
  'reorder <cards> by <player>',
  'shuffle arcana deck',
  'cancel <card>',
  'redirect <card> to <thing>',
  'stop',
  'do help(<player>, <pieces>)',
  'if <truth> {block} else {block}',
  'for {@piece} in <pieces> {block}',
  'for {@player} in <players> {block}',
  'repeat 2 {block}',
  'once per turn {block}',
  'let {@number} = <number>\n{rest}',
  'let {@piece} = <piece>\n{rest}',
  'let {@card} = <card>\n{rest}',
  'choose {@piece} from <pieces> by <player>\n{rest}',
  'choose {@card} from <cards> by <player>\n{rest}',
  'choose {@number} from 0 to 3 by <player>\n{rest}',
  'choose bid from 0 to 2 by each p in <players> secretly\ngive (bid of <player>) souls to <player>',
  'may by <player> pay <number> souls {block} else {block}',
  'choose one by <player> {\noption "A" where <?truth> {block}\noption "B" {block}\n}',
  'table <number> {\n1 to 3 {block}\nelse {block}\n}',
  'until end of turn {lasting}',
  'until end of next turn {lasting}',
  'attach to <thing> {lasting}',
  'at next start of phase {block}',
  'at next destroyed {@piece}: piece {block}',
];

const LASTING = [
  'modify attack of <?pieces> by <?number>',
  'modify save of <?piece> by <?number>',
  'modify move of <?pieces> by <?number>',
  'modify upkeep of <?pieces> by <?number>',
  'modify capacity of <?pieces> by <?number>',
  'modify income of <?area> by <?number>',
  'modify skulls of <?daemons> by <?number>',
  'modify hearts of <?daemon> by <?number>',
  'modify spell_cost of <?daemons> by <?number>',
  'modify hand_limit of <?players> by <?number>',
  'forbid flee for <?pieces>',
  'forbid march for <?player>',
  'protect <?pieces> from spells, events',
  'forbid march for <?area>',
  'protect <?area> from battles',
  'modify dice of <?pieces> by <?number>',
  'while <?truth> {lasting}',
  'before start of combat phase { prevent }',
  'before event {@card}: card once per turn {block}',
  'before drew {@player}: player once per turn {block}',
  'on lost {@player}: player {block}',
  'on discarded {@player}: player once per turn {block}',
  'counter marks 2',
  'on start of combat phase {block}',
  'on end of round once per turn {block}',
  'on won {@player}: player {block}',
  'on drew {@player}: player once per turn {block}',
  'on cast {@card}: card {block}',
  ...['destroyed', 'created', 'entered', 'fled', 'converted'].map(
    (event) => `on ${event} {@piece}: piece once per turn {block}`,
  ),
  'on captured {@section}: section once per turn {block}',
  'before destroyed {@piece}: legion once per turn {block}',
  'before action d: daemon where <?truth> { prevent }',
  'before cast s: card { prevent }',
  'on rolled r: die where r == 1 once per turn { reroll r }',
  'on rolled r: die once per turn {block}',
  'action "Go" once per turn {block}',
];

/** `pick(n)` gives a number below n. Picks of 0 make small cards, so that a failure shrinks well. */
export function writeCards(pick) {
  let names = 0;
  const among = (options) => options[pick(options.length)];

  function expression(type, scope, depth, isQuestion) {
    const known = scope.filter((name) => name.type === type).map(({ name }) => name);
    if (known.length > 0 && pick(2) === 1) return among(known);
    const allowed = EXPRESSIONS[type].filter((form) => !(isQuestion && form.startsWith('!')));
    return fill((depth > 2 ? allowed[0] : among(allowed)).replace(/^!/, ''), scope, depth + 1, isQuestion);
  }

  function lines(forms, scope, depth) {
    const allowed = depth > 1 ? forms.filter((form) => !/\{(block|lasting|rest)\}/.test(form)) : forms;
    return Array.from({ length: 1 + pick(2) }, () => fill(among(allowed), scope, 0, false, depth + 1)).join('\n');
  }

  function fill(form, scope, depth, isQuestion, nesting = 0) {
    let inner = scope;
    return form.replace(/<(\??)(\w+)>|\{(@?)(\w+)\}/g, (_, asks, type, binds, word) => {
      if (type !== undefined)
        return expression(type, form.includes('where') ? inner : scope, depth, isQuestion || asks === '?');
      if (binds === '@') {
        inner = [...inner, { name: `n${++names}`, type: word }];
        return `n${names}`;
      }
      const body = lines(word === 'lasting' ? LASTING : STATEMENTS, inner, nesting);
      return word === 'rest' ? body : `{\n${body}\n}`;
    });
  }

  const you = [{ name: 'you', type: 'player' }];
  const timing = among([
    'action',
    'combat',
    'immediate',
    'reaction',
    'reaction to entered x: piece',
    'reaction before destroyed x: legion',
  ]);
  return [
    'unit Imp { attack 1 die }',
    'define help(p: player, all: list of piece) { convert all to p }',
    fill(
      `arcana "Hex" {\ncounter marks 1\ncopies 40\ntiming ${timing}\ntarget {@${among(['piece', 'player', 'daemon', 'section', 'card'])}}: TYPE\neffect {block}\n}`.replace(
        /\{@(\w+)\}: TYPE/,
        '{@$1}: $1',
      ),
      you,
      0,
      false,
    ),
    fill('hell "Omen" {\ncopies 15\nevent permanent hell {lasting}\nphenomenon {block}\nplace Limbo\n}', [], 0, false),
    fill('hell "Sign" {\ncopies 15\nevent {block}\nphenomenon {block}\nplace Limbo.A\n}', [], 0, false),
  ].join('\n');
}
