// Written by `npm run build` from the Python structs of the same names, which explain the fields.

export type Command = { type: string; [field: string]: unknown };

export type Reply =
  | Rooms
  | Server
  | Seated
  | Pong
  | Done
  | Error
  | ViewReply
  | PageReply
  | RemarkReply
  | FileReply
  | ActivityReply
  | WorksheetReply
  | ProgressReply
  | CardReply
  | KeptList
  | KeptMatch
  | LeagueReply
  | ChallengeReply
  | ChallengeList
  | TaskReply
  | ClubPage
  | ClubList
  | ClubMade
  | RosterReply
  | SecretReply
  | StatsReply
  | ReplayReply;

export type ActionButton = {
  word: string;
  label: string;
  warning: string;
};

export type ActionChoice = {
  label: string;
  command: Command;
};

export type ActionView = {
  word: string;
  label: string;
  warning: string;
};

export type ActivityBoard = {
  title: string;
  rules: RulesView;
  rows: Array<RowView>;
  pending: string | null;
  secret: string | null;
  caption: string;
  highlights: Array<Highlight>;
  reminder: string;
  remarks: Array<Remark>;
  won: boolean;
  is_game: boolean;
};

export type ActivityReply = {
  type: "activity";
  board: ActivityBoard | null;
  question: AskedInActivity | null;
  said: Array<Remark>;
  page: Page | null;
  retry: Command | null;
  ending: Ending | null;
  is_over: boolean;
};

export type Alternative = {
  value: string;
  label: string;
  description: string;
};

export type Announcement = {
  seq: number;
  text: string;
};

export type AskedField = {
  key: string;
  label: string;
  value: string | number;
  is_date: boolean;
  choices: Array<string>;
};

export type AskedInActivity = {
  kind: string;
  label: string;
  status: string;
  button: string;
  actions: Array<ActionButton>;
  choices: Array<string>;
  selected: number;
  taps: Array<TapRow>;
  help: Page | null;
};

export type Award = {
  title: string;
  name: string;
  detail: string;
  text: string;
};

export type BoardToDiscuss = {
  name: string;
  reason: string;
  command: Command;
};

export type BoardView = {
  seat: number;
  name: string;
  team: Array<number>;
  is_mine: boolean;
  rows: Array<RowView>;
  rows_left_out: number;
  cited_rows: Array<number>;
  in_play: boolean;
  finished: boolean;
  solved: boolean;
  hints: number;
  away: boolean;
  progress: string;
  status: Status;
  clock_deadline: number | null;
  countdown_deadline: number | null;
  closeness: Closeness | null;
  color: string;
  code: CodeView | null;
  highlights: Array<Highlight>;
};

export type Button = {
  label: string;
  command: Command;
  warning: string;
};

export type CalendarDay = {
  day: string;
  outcome: "solved" | "solved_on_another_day" | "unplayed" | "unsolved";
};

export type CardReply = {
  type: "card";
  card: string;
  link: string | null;
  qr: Array<string>;
  has_results: boolean;
  peg_style: PegStyle | null;
  language: string | null;
  member: NameInClub | null;
  has_clubs: boolean;
};

export type Catalog = {
  recipes: Array<Recipe>;
  presets: Array<RuleSetEntry>;
  usual_guesses: Record<string, Record<string, number>>;
  puzzle_presets: Array<RuleSetEntry>;
  puzzle_levels: Array<Alternative>;
  most_on_a_worksheet: number;
  roles: Array<Alternative>;
  levels: Array<Alternative>;
  fields: Array<SettingEntry>;
  rival: Alternative;
  local_fields: Array<string>;
  most_local_players: number;
};

export type ChallengeLine = {
  challenge: string;
  at: number;
  title: string;
  summary: string;
};

export type ChallengeList = {
  type: "challenges";
  challenges: Array<ChallengeLine>;
  notes: Array<Remark>;
};

export type ChallengeReply = {
  type: "challenge";
  challenge: string;
  title: string;
  part: "player" | "sender" | "visitor";
  name: string;
  is_open: boolean;
  link: string | null;
  qr: Array<string>;
  invitation: string;
  tasks: Array<TaskLine>;
  results: TaskResults | null;
  can_send_back: boolean;
  notes: Array<Remark>;
  buttons: Array<Button>;
};

export type Chart = {
  caption: string;
  levels: Array<GridLine>;
  days: Array<Day>;
  lines: Array<Curve>;
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
};

export type ChartRow = {
  type: "chart";
  label: string;
  halves: Array<number>;
};

export type ChatLine = {
  speaker: string;
  text: string;
  aside: boolean;
};

export type ClassSummary = {
  title: string;
  remarks: Array<Remark>;
  boards: Array<BoardToDiscuss>;
  pending: string;
};

export type Closeness = {
  share: number;
  text: string;
  brief: string;
};

export type ClubButton = {
  label: string;
  command: Command;
  warning: string;
  fields: Array<AskedField>;
  then: string;
};

export type ClubLine = {
  club: string;
  title: string;
  member: string;
  rooms: Array<PageLink>;
  due: Array<PageLink>;
};

export type ClubList = {
  type: "clubs";
  clubs: Array<ClubLine>;
};

export type ClubMade = {
  type: "club_made";
  club: string;
  card: string;
  members: Array<MemberCard>;
};

export type ClubPage = {
  type: "club";
  club: string;
  title: string;
  up: PageLink;
  tabs: Array<PageLink>;
  sections: Array<ClubSection>;
  member: string;
  changes_often: boolean;
};

export type ClubSection = {
  title?: string;
  lines?: Array<Remark>;
  links?: Array<PageLink>;
  charts?: Array<Chart>;
  grid?: Grid;
  standings?: Standings;
  round?: KeptRound;
  notes?: Array<string>;
  new_room?: RoomOffer;
  new_homework?: HomeworkOffer;
  new_members?: boolean;
  buttons?: Array<ClubButton>;
};

export type ClueView = {
  exact: number;
  partial: number;
  marks: string;
  lines: Array<string>;
  text: string;
  spoken: string;
  places: string;
};

export type CodeTask = {
  type: "code";
  code: string;
  rules: RuleSheet;
  hard: boolean;
};

export type CodeView = {
  state: "hidden" | "revealed" | "typing" | "unset";
  pegs: string | null;
  caption: string;
};

export type Curve = {
  name: string;
  rating: number;
  points: string;
  x: number;
  y: number;
};

export type DailyView = {
  figures: Array<Figure>;
  weeks: Array<Array<CalendarDay>>;
};

export type Day = {
  x: number;
  text: string;
};

export type Done = {
  type: "done";
  id: number;
};

export type Door = {
  closed: string;
  arrivals_title: string;
  arrivals: Array<string>;
};

export type Ending = {
  lines: Array<string | Remark | PegLine | Narrowing | ChartRow | Split | TryAgain>;
  share: string;
  share_url: string | null;
  links: Array<WayOn>;
};

export type Error = {
  type: "error";
  code: string;
  message: string;
  id?: number;
};

export type FactGrid = {
  symbols: Array<SymbolFacts>;
  sentences: Array<string>;
};

export type Figure = {
  label: string;
  value: string;
};

export type FileReply = {
  type: "file";
  name: string;
  media_type: string;
  text: string;
  base64?: boolean;
};

export type GamesPage = {
  lines: Array<ListLine>;
  number: number;
  pages: number;
};

export type Grid = {
  headings: Array<string>;
  rows: Array<Array<GridCell>>;
};

export type GridCell = {
  text: string;
  path?: string;
  tone?: "bad" | "good" | "muted" | "plain" | "strong" | "win";
  button?: ClubButton;
};

export type GridLine = {
  y: number;
  text: string;
};

export type Highlight = {
  row: number;
  pegs: Array<number>;
  marks: Array<number>;
};

export type HomeworkOffer = {
  lessons: Array<string>;
  levels: Record<string, string>;
  presets: Record<string, string>;
  most_tasks: number;
  today: string;
  due: string;
};

export type Invitation = {
  address: string;
  web_address: string | null;
  join_command: string;
  watch_command: string;
  other_addresses: string;
  advertised: boolean;
  prominent: boolean;
};

export type KeptBoard = {
  name: string;
  rows: Array<RowView>;
  solved: boolean;
  status: string;
  accuracy: string;
  review: Button | null;
  code: string | null;
  color: string;
  members: string;
};

export type KeptList = {
  type: "kept_list";
  matches: Array<ListLine>;
  games: Array<ListLine>;
  edition: string;
  notes: Array<Remark>;
  buttons: Array<Button>;
};

export type KeptMatch = {
  type: "kept_match";
  line: ListLine;
  standings: Standings | null;
  rounds: number;
  round: KeptRound;
  notes: Array<Remark>;
  buttons: Array<Button>;
};

export type KeptRound = {
  number: number;
  title: string;
  rules: RulesView;
  code: string | null;
  boards: Array<KeptBoard>;
};

export type KindView = {
  key: string;
  title: string;
  totals: Array<Figure>;
  notes: Array<string>;
  bests: Array<Figure>;
  charts: Array<TrendChart>;
  wins: Array<WinsBar>;
};

export type LeagueReply = {
  type: "league";
  league: LeagueView;
  notes: Array<Remark>;
  buttons: Array<Button>;
};

export type LeagueRow = {
  rank: number;
  name: string;
  figures: Array<string>;
};

export type LeagueView = {
  summary: string;
  headings: Array<string>;
  rows: Array<LeagueRow>;
  legend: Array<string>;
  notices: Array<string>;
  can_merge_names: boolean;
  chart: Chart | null;
};

export type ListLine = {
  key: string;
  at: number;
  title: string;
  summary: string;
  outcome: string;
};

export type MemberCard = {
  name: string;
  card: string;
  shown_as: string;
};

export type MoveView = {
  title: string;
  is_known: boolean;
};

export type NameInClub = {
  name: string;
  club: string;
};

export type Narrowing = {
  type: "narrowing";
  row: PegLine;
  before: number;
  after: number;
  text: string;
  longest_text: number;
};

export type Offer = {
  action: ActionView;
  command: Command | null;
  choices: Array<ActionChoice>;
  label: string;
  warning: string;
  then: Command | null;
  asks_for: string;
  answers: Array<Alternative>;
  fills: string;
  extra: ActionChoice | null;
};

export type Page = {
  title: string;
  lines: Array<string | Remark | PegLine | Narrowing | ChartRow | Split | TryAgain>;
  qr_address: string | null;
  details: Array<string | Remark | PegLine | Narrowing | ChartRow | Split | TryAgain>;
};

export type PageLink = {
  label: string;
  path: string;
  note: string;
  is_main: boolean;
};

export type PageReply = {
  type: "page";
  page: Page;
  retry?: Command;
};

export type PegLine = {
  type: "pegs";
  label: string;
  code: string;
  clue: ClueView | null;
};

export type PegStyle = {
  colorblind: boolean;
  shapes: boolean;
};

export type PlayerView = {
  seat: number;
  name: string;
  role: "breaker" | "maker" | "spectator";
  is_me: boolean;
  away: boolean;
  status: Status;
  in_sight: boolean;
  color: string;
  extras: string;
};

export type Podium = {
  title: string;
  places: Array<PodiumPlace>;
  awards: Array<Award>;
  pending: string;
};

export type PodiumPlace = {
  place: number;
  name: string;
  total: string;
  is_me: boolean;
  colors: Array<string>;
};

export type Pong = {
  type: "pong";
};

export type Presentation = {
  title: string;
  seat: number | null;
  round: number;
  rules: RulesView;
  step: number;
  steps: number;
  progress: string;
  rows: Array<RowView>;
  cited_rows: Array<number>;
  secret: string | null;
  remarks: Array<Remark>;
  facts: FactGrid | null;
  pending: boolean;
};

export type ProgressReply = {
  type: "progress";
  text: string;
  done: number;
  total: number;
};

export type Proposal = {
  name: string;
  code: string;
  command: Command | null;
};

export type PuzzleTask = {
  type: "puzzle";
  rules: RuleSheet;
  level: "easy" | "hard" | "medium";
  seed: string;
};

export type Question = {
  kind: "again" | "code" | "guess" | "nothing" | "propose" | "ready" | "start";
  label: string;
  status: string;
  submit: string;
  button: string;
  command: Command | null;
  takes_late_answer: boolean;
};

export type Recipe = {
  name: string;
  label: string;
  description: string;
  role: "breaker" | "maker" | "spectator";
  settings: Record<string, number | boolean | string>;
  rule_sets: RuleSetChoice | null;
  opens_form: boolean;
};

export type Remark = {
  type: "remark";
  text: string;
  tone: "bad" | "good" | "muted" | "plain" | "strong" | "win";
};

export type RemarkReply = {
  type: "remark";
  text: string;
  tone: "bad" | "good" | "muted" | "plain" | "strong" | "win";
};

export type ReplayReply = {
  type: "replay";
  line: ListLine;
  rules: RulesView;
  rows: Array<RowView>;
  steps: Array<ReplayStep>;
  code: string | null;
  review: Button;
};

export type ReplayStep = {
  remarks: Array<Remark>;
  highlights: Array<Highlight>;
};

export type Reveal = {
  title: string;
  seat: number;
  rows: Array<RowView>;
};

export type RoomAddress = {
  address: string;
  qr: Array<string>;
  public?: boolean;
};

export type RoomListing = {
  room: string;
  owner: string;
  rules: RuleSheet;
  players: number;
  spectators: number;
  playing: boolean;
  open: boolean;
  password: boolean;
  needs: Array<string>;
  members_only: boolean;
};

export type RoomOffer = {
  name: string;
  teams: number;
};

export type RoomView = {
  room: string;
  solo: boolean;
  seat: number | null;
  is_owner: boolean;
  watching: boolean;
  connected: boolean;
  headline: Array<string>;
  round_title: string;
  setup: string;
  sheet: RuleSheet;
  settings: Settings;
  rules: RulesView;
  invitation: Invitation | null;
  door: Door;
  players: Array<PlayerView>;
  teams: Array<TeamView>;
  spectators: number;
  head_count: string;
  round: RoundView | null;
  is_match: boolean;
  standings: Array<StandingView>;
  round_result: Array<Remark>;
  match_result: Array<Remark>;
  chat: Array<ChatLine>;
  chat_muted: boolean;
  held: string;
  crossed: string;
  codes_left: string;
  counting: boolean;
  facts: FactGrid | null;
  focus: number | null;
  my_clock: number | null;
  my_deadline: number | null;
  expires: number | null;
  question: Question;
  offers: Array<Offer>;
  standings_caption: string;
  podium: Podium | null;
  paused: string;
  presentation: Presentation | null;
  summary: ClassSummary | null;
  settings_table: Array<SettingRow>;
  briefing: Array<string>;
  announcements: Array<Announcement>;
  top_only: boolean;
  leaving: string;
  chat_audience: string;
  renamed_at: number;
  cover: string;
};

export type Rooms = {
  type: "rooms";
  rooms: Array<RoomListing>;
};

export type RosterColumn = {
  key: string;
  label: string;
};

export type RosterReply = {
  type: "roster";
  summary: string;
  names: Array<string>;
  column: string;
  columns: Array<RosterColumn>;
  is_in_doubt: boolean;
  has_known_names: boolean;
  notes: Array<string>;
};

export type RoundClock = {
  label: string;
  deadline: number | null;
  since: number | null;
  stopped_at: number | null;
};

export type RoundView = {
  number: number;
  over: boolean;
  clocked: boolean;
  strict: boolean;
  maker_name: string;
  opening: string;
  code: CodeView;
  boards: Array<BoardView>;
  boards_left_out: number;
  featured: number | null;
  featured_title: string;
  ranking: Array<StandingView>;
  ranking_has_totals: boolean;
  ranking_caption: string;
  clock: RoundClock | null;
  just_solved: string;
  tally: string;
  reveal: Reveal | null;
  proposals: Array<Proposal>;
};

export type RowView = {
  code: string | null;
  clue: ClueView | null;
  note: string;
};

export type RuleSetChoice = {
  question: string;
  choices: Array<Alternative>;
};

export type RuleSetEntry = {
  name: string;
  label: string;
  summary: string;
  description: string;
  symbols: string;
  pegs: number;
  colors: number;
  guesses: number;
  repeats: boolean;
  guess_repeats: boolean;
  clues: string;
};

export type RuleSheet = {
  preset: string;
  pegs: number | null;
  colors: number | null;
  guesses: number | null;
  repeats: boolean | null;
  guess_repeats: boolean | null;
  symbols: string | null;
  clues: string | null;
};

export type RulesView = {
  title: string;
  pegs: number;
  guesses: number;
  symbols: Array<SymbolView>;
  exact_mark: string;
  partial_mark: string;
  exact_meaning: string;
  partial_meaning: string;
  longest_clue: number;
  introduction: string;
  legend: string;
  by_place: boolean;
  miss_mark: string;
  miss_meaning: string;
  keys: "flags" | "pegs";
};

export type Seated = {
  type: "seated";
  room: string;
  seat?: number;
  token?: string;
  latest?: number;
  now?: number;
  hosts?: Array<string>;
  features?: Array<string>;
  card?: string;
  server?: string;
  public_url?: string;
  club?: string;
  screen_key?: string;
};

export type SecretReply = {
  type: "club_secret";
  title: string;
  lines: Array<Remark>;
  card: string;
  link: string | null;
  qr: Array<string>;
};

export type Server = {
  type: "server";
  server: string;
  card?: string;
  name?: string;
  given_name?: string;
  banned?: boolean;
};

export type SettingEntry = {
  key: string;
  part: "rules" | "settings";
  scope: string;
  flag: string;
  label: string;
  help: string;
  kind: "choice" | "number" | "switch" | "text";
  least: number | null;
  most: number | null;
  choices: Array<Alternative>;
  default: string | boolean | null;
  resets: string;
  more: boolean;
  only_in_mode: string;
};

export type SettingRow = {
  key: string;
  label: string;
  value: string | number | boolean | null;
  text: string;
  changeable: boolean;
};

export type Settings = {
  rounds: number | null;
  rotate: boolean;
  mode: "coop" | "duel" | "race" | "teams";
  teams: number | null;
  clock: number | null;
  strict: boolean;
  hints: boolean;
  show_pegs: boolean;
  locked: boolean;
  muted: boolean;
  unlisted: boolean;
  solo: boolean;
  hard: boolean;
  evasive: boolean;
  local: boolean;
};

export type Split = {
  type: "split";
  row: PegLine;
  groups: Array<number>;
  largest: number;
  text: string;
};

export type StandingRow = {
  place: number;
  name: string;
  figures: Array<string>;
  color: string;
  members: string;
};

export type StandingView = {
  seat: number;
  place: number;
  name: string;
  guesses: number;
  is_me: boolean;
  text: string;
  total: string;
  figure: string;
  color: string;
};

export type Standings = {
  headings: Array<string>;
  rows: Array<StandingRow>;
  caption: string;
};

export type StatsReply = {
  type: "stats";
  totals: Array<Figure>;
  kinds: Array<KindView>;
  mistake: string;
  daily: DailyView;
  training: TrainingView | null;
  games: GamesPage;
  notes: Array<Remark>;
};

export type Status = {
  text: string;
  tone: "bad" | "good" | "muted" | "plain" | "strong" | "win";
  ticking: string;
  brief: string;
  deadline: number | null;
};

export type SymbolFacts = {
  symbol: string;
  places: Array<"maybe" | "no" | "yes">;
  count: string;
};

export type SymbolView = {
  symbol: string;
  name: string;
};

export type Tap = {
  text: string;
  label: string;
  pegs: string;
  mark: "" | "exact" | "miss" | "partial";
  counts: Array<number>;
};

export type TapRow = {
  taps: Array<Tap>;
  label: string;
  peg: string;
};

export type TaskLine = {
  number: number;
  title: string;
  blank: CodeTask | PuzzleTask;
  status: string;
  button: string;
  is_finished: boolean;
  has_results: boolean;
};

export type TaskReply = {
  type: "task";
  title: string;
  description: string;
  rules: RulesView;
};

export type TaskResults = {
  standings: Standings;
  round: KeptRound;
  puzzle: KeptBoard | null;
};

export type TeamView = {
  name: string;
  color: string;
  members: Array<string>;
  is_mine: boolean;
  text: string;
};

export type TrainingView = {
  figures: Array<Figure>;
  moves: Array<MoveView>;
  advice: string;
};

export type TrendChart = {
  title: string;
  values: Array<number>;
  top: number;
  start: number;
  end: number;
  caption: string;
  spoken: string;
};

export type TryAgain = {
  type: "try_again";
  turn: number;
};

export type ViewReply = {
  type: "view";
  now: number;
  view: RoomView;
};

export type WayOn = {
  label: string;
  path: string;
};

export type WinsBar = {
  label: string;
  wins: number;
};

export type WorksheetReply = {
  type: "worksheet";
  body: string;
  file: FileReply;
};
