/** Decks for Tabletop Simulator: sheets of faces, a back for each kind, and a saved object that names them. */
import { FACE_KINDS, type FaceKind } from '../card/face.ts';
import { CARD, drawBack, KINDS } from '../card/frame.ts';
import { toPng } from '../drawing/png.ts';
import { placed, type Drawing } from '../drawing/shapes.ts';
import type { PrintedCard } from './card-sheets.ts';

/** The game takes sheets of 2 by 2 up to 10 by 7 cards, and works best up to 4096 pixels a side. */
const SHEET = { leastSide: 2, columns: 10, rows: 7, pixels: 4096 } as const;
/** The last place of a sheet is what others see of a card in a hand. */
const FACES_PER_SHEET: number = SHEET.columns * SHEET.rows - 1;
const MOST_PIXELS_PER_CARD: number = 630;

export interface TabletopOptions {
  readonly title: string;
  /** What each file's name starts with. */
  readonly stem: string;
  /** Where the game will find a picture. */
  readonly addressOf: (fileName: string) => string;
}

export interface NamedFile {
  readonly name: string;
  readonly contents: Uint8Array | string;
}

interface CustomDeck {
  readonly FaceURL: string;
  readonly BackURL: string;
  readonly NumWidth: number;
  readonly NumHeight: number;
  readonly BackIsHidden: true;
  readonly UniqueBack: false;
}

interface TableCard {
  readonly Name: 'Card';
  readonly Nickname: string;
  readonly Description: string;
  /** The sheet's number in the hundreds, and the place on it from 0. */
  readonly CardID: number;
  readonly CustomDeck: Readonly<Record<number, CustomDeck>>;
}

/** Face down, side by side. */
function transformAt(position: number): Record<string, number> {
  return { posX: position * 3, posY: 1, posZ: 0, rotX: 0, rotY: 180, rotZ: 180, scaleX: 1, scaleY: 1, scaleZ: 1 };
}

/** The game reads `[b]` and the like in names as markup. A space of no width keeps them as text. */
function plain(text: string): string {
  return text.replaceAll('[', '[\u200b');
}

function drawSheet(kind: FaceKind, cards: readonly PrintedCard[]): Drawing & { columns: number; rows: number } {
  const places = cards.length + 1;
  const wanted = Math.ceil(Math.sqrt((places * CARD.height) / CARD.width));
  const columns = Math.min(SHEET.columns, Math.max(SHEET.leastSide, wanted));
  const rows = Math.max(SHEET.leastSide, Math.ceil(places / columns));
  const shapes = Array.from({ length: columns * rows }, (_, at) => {
    const corner = { x: (at % columns) * CARD.width, y: Math.floor(at / columns) * CARD.height };
    return placed((cards[at]?.drawing ?? drawBack(kind)).shapes, corner);
  });
  return { width: columns * CARD.width, height: rows * CARD.height, title: kind, shapes, columns, rows };
}

/** A deck needs two cards. One alone is an object of its own. */
function tableObject(name: string, cards: readonly TableCard[], position: number): object {
  const Transform = transformAt(position);
  const contained = cards.map((card) => ({ ...card, Transform, Hands: true }));
  return contained.length === 1
    ? { ...contained[0] }
    : {
        Name: 'DeckCustom',
        Nickname: plain(name),
        Transform,
        DeckIDs: cards.map(({ CardID }) => CardID),
        CustomDeck: Object.fromEntries(cards.flatMap(({ CustomDeck }) => Object.entries(CustomDeck))),
        ContainedObjects: contained,
      };
}

const BLANKS = { GameMode: '', Date: '', Table: '', Sky: '', Note: '' } as const;

/** The game fills in the date and more when it saves an object, so one that a player has worked on is not ours. */
export function isOwnSavedObject(text: string): boolean {
  return text.includes(`,${JSON.stringify(BLANKS, null, 2).slice(1, -2)},\n  "ObjectStates": [`);
}

/** The game keeps each picture by its address, so a changed picture needs a new name. */
async function pictureName(start: string, contents: Uint8Array<ArrayBuffer>): Promise<string> {
  const hash = new DataView(await crypto.subtle.digest('SHA-256', contents)).getUint32(0);
  return `${start}-${hash.toString(16).padStart(8, '0').slice(0, 6)}.png`;
}

/** Whether a print of `stem` made it, and nobody has changed it since. */
export async function isOwnPicture(stem: string, name: string, read: () => Uint8Array<ArrayBuffer>): Promise<boolean> {
  const role = new RegExp(`^-(?:${FACE_KINDS.join('|')})-(?:back|\\d+)(?=-\\w{6}\\.png$)`).exec(
    name.slice(stem.length),
  );
  return role !== null && name.startsWith(stem) && name === (await pictureName(stem + role[0], read()));
}

/** The saved object is last, after the pictures that it needs. */
export async function tabletopFiles(all: readonly PrintedCard[], options: TabletopOptions): Promise<NamedFile[]> {
  const { title, stem, addressOf } = options;
  const files: NamedFile[] = [];
  const objects: object[] = [];
  let sheetNumber = 0;
  const addPicture = async (role: string, drawing: Drawing, pixelsWide: number): Promise<string> => {
    const contents = await toPng(drawing, pixelsWide);
    const name = await pictureName(`${stem}-${role}`, contents);
    files.push({ name, contents });
    return addressOf(name);
  };
  for (const kind of FACE_KINDS) {
    const cards = all.filter((card) => card.kind === kind && card.copies > 0);
    if (cards.length === 0) continue;
    const BackURL = await addPicture(`${kind}-back`, drawBack(kind), MOST_PIXELS_PER_CARD);
    const deck: TableCard[] = [];
    for (let first = 0; first < cards.length; first += FACES_PER_SHEET) {
      const faces = cards.slice(first, first + FACES_PER_SHEET);
      const { columns, rows, ...sheet } = drawSheet(kind, faces);
      const fitting = Math.floor((SHEET.pixels / Math.max(sheet.width, sheet.height)) * CARD.width);
      const role = `${kind}-${first / FACES_PER_SHEET + 1}`;
      const FaceURL = await addPicture(role, sheet, columns * Math.min(MOST_PIXELS_PER_CARD, fitting));
      sheetNumber += 1;
      const CustomDeck: TableCard['CustomDeck'] = {
        [sheetNumber]: { FaceURL, BackURL, NumWidth: columns, NumHeight: rows, BackIsHidden: true, UniqueBack: false },
      };
      for (const [at, { drawing, description, copies }] of faces.entries()) {
        const words = { Nickname: plain(drawing.title), Description: plain(description) };
        deck.push(
          ...Array<TableCard>(copies).fill({ Name: 'Card', ...words, CardID: sheetNumber * 100 + at, CustomDeck }),
        );
      }
    }
    objects.push(tableObject(`${title}: ${KINDS[kind].name}`, deck, objects.length));
  }
  const save = { SaveName: title, ...BLANKS, ObjectStates: objects };
  return [...files, { name: `${stem}.json`, contents: `${JSON.stringify(save, null, 2)}\n` }];
}
