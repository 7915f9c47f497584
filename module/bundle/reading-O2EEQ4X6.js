import{a as o,b as r,c as m}from"./chunk-DW45SE5Z.js";import"./app-4TW5UQHD.js";export{r as handoutButton,o as openHandout,m as openHandouts};
