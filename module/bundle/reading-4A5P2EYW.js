import{a as o,b as r,c as m}from"./chunk-BF2ONWF6.js";import"./app-U6QIITAD.js";export{r as handoutButton,o as openHandout,m as openHandouts};
