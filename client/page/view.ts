// `duelhall/view`: the widgets and hooks that the page's frame lends to a game's view.
export { hall, ownName, setOwnName } from './connection.js';
export { fetchPatiently } from './fetching.js';
export { HomeCard } from './home/game-card.js';
export { OpenRoomButton, openNewRoom } from './home/new-room.js';
export {
  ClockChoice,
  type Opponent,
  OpponentChoice,
  OptionFields,
  SetupDialog,
  timeControlOf,
} from './home/setup.js';
export {
  downloadPath,
  IS_EMBED,
  IS_PROJECTOR,
  isOffered,
  projectorPath,
  roomPath,
  SERVICE_URL,
  SHARE_URL,
  sharedRoomLink,
  showRoom,
  sittingPath,
} from './links.js';
export { me, useAsked } from './me/asking.js';
export { RecoveryCard } from './me/identity.js';
export { PlaySomeone } from './pairing/play-someone.js';
export { DoorCard, NamingButton, OwnKnock } from './room/door-parts.js';
export { Invite, JoinSign } from './room/invite.js';
export { MemberCard } from './room/member-card.js';
export { fetchedPage, GameView, preactView } from './room/mount.js';
export { GiveBackButton } from './room/passes.js';
export { PastBar } from './room/past-bar.js';
export { GamesCard, Panel, PeopleCard, SettingsCard } from './room/room-cards.js';
export { SavePicture } from './room/save-picture.js';
export {
  type BundledPage,
  type Call,
  cardOf,
  type DemoProps,
  GAME_CARDS,
  type GamePages,
  HOME_PARTS,
  type HomeParts,
  type MiniatureProps,
  type OptionsProps,
  type RecordFacts,
  type Terms,
  titleOf,
  type View,
  type ViewProps,
} from './room/view.js';
export { onChangeElsewhere, recall, remember, TAB_MEMBER } from './storage.js';
export { GameDisplay, WallGame } from './table/displays.js';
export { callToTable, type TableProps, tableProps } from './table/props.js';
export { TableRoom } from './table/room.js';
export { Seats } from './table/seats.js';
export { CellButtons } from './ui/cell-buttons.js';
export { Confirm, ConfirmButton, Dialog, DialogButton } from './ui/dialog.js';
export { Choice, CopyField, Form, Stepper, Toggle, UndoButton } from './ui/fields.js';
export { Figures, Fit, TableHead } from './ui/figures.js';
export { FileButton, Problems, saveFile } from './ui/files.js';
export { useBusy, useRedraw, useRemembered, useTicking, useTopAtEach } from './ui/hooks.js';
export { useKeptFocus, useKeys } from './ui/keys.js';
export { lazy } from './ui/lazy.js';
export { NumberField } from './ui/number-field.js';
export { Certificates, Paper, PrintedTables } from './ui/paper.js';
export { QrCode } from './ui/qr-code.js';
export { LOW_TIME_MS, NameForm, nameOf, stopAfter, Timer, unseen, withSlots } from './ui/text.js';
export { reporting, toast } from './ui/toasts.js';
export { TopBar } from './ui/top-bar.js';
export { chime, retitle, useAlert, wakeSpeaker } from './ui/use-alert.js';
export { useDemoStep } from './watch/live-rooms.js';
