// The least that any server on express and socket.io must load.
import { createServer } from 'node:http';
import express from 'express';
import { Server } from 'socket.io';
import { address, announce } from '../peers/address.js';

const http = createServer(express().get('/healthz', (_request, response) => response.send('ok\n')));
new Server(http);
http.listen(address, () => announce(http));
