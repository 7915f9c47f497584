import{l as b,o as $,r as w,s as v,u as x,v as E}from"./chunk-MZYB43KF.js";import{d as n,f as g,k as l,l as i,n as s,p as u,q as f,t as m,u as y}from"./app-IVJIBDF3.js";var S=new CSSStyleSheet;S.replaceSync(`.cg .lobby{display:grid;gap:2em;align-content:start;grid-template-columns:minmax(0,56em);justify-content:center;min-height:100dvh;padding:8vh 1em 2em;background:radial-gradient(70em 30em at 50% 0,#3a2f1c88,var(--night)),conic-gradient(at 1px 1px,var(--line) 25%,#0000 0 50%,var(--line) 0) 50% 0 / 48px 48px;header{text-align:center;.icon{color:var(--brass);font-size:3.5em}}h1{color:var(--brass);font-size:clamp(2em,9vw,3.6em);letter-spacing:.12em;text-transform:uppercase}li>.grow{flex-basis:14em}.starts{display:grid;gap:.8em;grid-template-columns:repeat(auto-fit,minmax(14em,1fr))}.starts button{flex-direction:column;justify-content:start;padding:1.3em;.icon{color:var(--brass);font-size:1.7em}b{font:600 1.3em var(--display)}}}
`);document.adoptedStyleSheets.push(S);async function A(t,{id:e,name:a}){await f(`Delete ${a} for good, with its scenes, characters and log?`,"Delete")&&m(t.change("DELETE",e))}function T(t,e){let{id:a,name:o}=e,r=t.games.find(d=>d.id===e.game),c=[s("edit",`Rename ${o}`,()=>v(o,d=>t.change("PATCH",a,d))),s("copy",`Copy ${o}`,()=>m(t.change("POST",`${a}/copy`))),s("download",`Export ${o}`,()=>y(t.api,`api/tables/${a}/export`,`${o}.clashgrid`)),s("trash",`Delete ${o}`,()=>A(t,e))];return n`<li class="card row" aria-label=${o}>
    <div class="grow">
      <h2>${o}</h2>
      <small>${r?.name}</small>
    </div>
    <span>${c}</span>
    ${i("play","Open",()=>t.enter(e),"primary")}
  </li>`}function j(t,{demo:e}){let a=Object.fromEntries(t.games.map(({id:r,name:c})=>[r,c])),o=Object.keys(a);w({title:e?"Demo table":"New table",verb:"Create",properties:{name:b,game:{enum:o,labels:a}},value:{name:e?"Demo":"My table",game:o[0]},async run(r){return t.enter(await t.api.json("POST","api/tables",{...r,demo:e})),!0}})}function C(t,e){u({title:"Import report",body:()=>n`<p class="good">${l("check")} Made the table ${e.name}.</p>
        ${$(e.notes??[])}
        <div class="row end">${i("play","Open the table",()=>t.enter(e),"primary")}</div>`})}function F(t){x(async e=>{let a=await E(t.api,`api/tables/import?${new URLSearchParams({name:e.name})}`,e);await t.load(),a?.notes?.length&&C(t,a)})}var h=(t,e,a,o)=>i(t,n`<b>${e}</b><small>${a}</small>`,o),D=t=>[h("plus","New table","An empty map, and five steps to your first fight.",()=>j(t,{demo:!1})),h("play","Try a demo","A fight that is ready to start, in either game.",()=>j(t,{demo:!0})),h("upload","From a file","An exported table, an encounter, a Universal VTT map or a Foundry scene.",()=>F(t))];var p=class{all=[];games=[];#e;constructor(e,a){this.api=e,this.#e=a}async load(){let e=await m(Promise.all([this.api.json("GET","api/tables"),this.api.json("GET","api/games")]));e&&([this.all,this.games]=e),this.#e()}async change(e,a,o){return await this.api.json(e,`api/tables/${a}`,o),await this.load(),!0}enter({link:e}){location.assign(`${this.api.base}?table${new URL(e).hash}`)}};var L=t=>n`<main class="lobby">
    <header>
      ${l("aim")}
      <h1>Clashgrid</h1>
      <p class="muted">A tabletop for gunfights. Every shot counted.</p>
    </header>
    <div class="starts">${D(t)}</div>
    <ul class="stack" aria-label="Your tables">
      ${t.all.map(e=>T(t,e))}
    </ul>
  </main>`;async function V(t,e){let a=new p(e,()=>g(L(a),t));addEventListener("pageshow",()=>a.load()),await a.load()}export{V as mountLobby};
