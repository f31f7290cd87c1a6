import type {GameName} from '../../domain/catalogue.js';
import {arenaPresenter} from './arena/presenter.js';
import {campaignPresenter} from './campaign/presenter.js';
import {clanPresenter} from './clans/presenter.js';
import {knightPresenter} from './knight/presenter.js';
import type {Presenter} from './presenter.js';
import {seatedArenaPresenter} from './seated-arena/presenter.js';
import {seatedClanPresenter} from './seated-clans/presenter.js';
import {uprisingPresenter} from './uprising/presenter.js';

export const PRESENTERS: {readonly [Name in GameName]: Presenter<Name>} = {
	uprising: uprisingPresenter,
	campaign: campaignPresenter,
	clans: clanPresenter,
	arena: arenaPresenter,
	knight: knightPresenter,
	seatedclans: seatedClanPresenter,
	seatedarena: seatedArenaPresenter,
};
