"use client";

import dynamic from "next/dynamic";

/** The join page serves every kind of room, and only this kind should fetch a game's script. */
export const Phone = dynamic(() => import("./PhonePage").then((code) => code.PhonePage));
