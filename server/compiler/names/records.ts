/** What each kind of declaration compiles to. */
import type {
  ArcanaDef,
  Circle,
  DaemonDef,
  HellDef,
  LieutenantDef,
  SectionDef,
  UnitDef,
  VariantDef,
} from '../../engine/index.ts';
import type { CardRecord, DefineRecord } from '../cards/card-record.ts';
import type { Expansion } from '../expansions/expansion.ts';
import type { Puzzle, ScenarioRecord } from '../scripts/model.ts';
import type { SetupDraft } from '../setups/draft.ts';

export interface Records {
  arcana: CardRecord<ArcanaDef>;
  hell: CardRecord<HellDef>;
  variant: CardRecord<VariantDef>;
  daemon: CardRecord<DaemonDef>;
  lieutenant: CardRecord<LieutenantDef>;
  unit: CardRecord<UnitDef>;
  section: CardRecord<SectionDef>;
  circle: Circle | null;
  define: DefineRecord;
  setup: SetupDraft;
  scenario: ScenarioRecord;
  puzzle: Omit<Puzzle, 'runnable'>;
  expansion: Expansion;
}
