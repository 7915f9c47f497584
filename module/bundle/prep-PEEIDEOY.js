import{b as He}from"./chunk-YNZA3IGV.js";import{a as j,b as xt,c as Ue,d as Ge,e as M,f as St,g as ne,h as C,i as Ot,j as z,k as y,l as I,m as Y,n as O,o as st,p as At,q as P,r as S,s as Et,t as ot,u as E,v as R}from"./chunk-MZYB43KF.js";import{D as et,E as Pe,F as A,G as pt,H,I as K,J as kt,K as N,L as Fe,M as qe,P as Be,b as yt,d as l,g as oe,h as D,i as Ce,j as Ie,k as L,l as m,m as T,n as f,p as w,q as _,s as g,t as tt,u as De,w as _e,y as Ne,z as bt}from"./app-IVJIBDF3.js";var ie=["board","turns","log"],re=Object.fromEntries(ie.map(e=>[e,!0]));function Po(e){let t=o=>{o.preventDefault(),o.clipboardData?.setData("text/plain",e)};addEventListener("copy",t);let s=document.execCommand("copy");return removeEventListener("copy",t),s}async function ae(e){try{Po(e)||await navigator.clipboard.writeText(e),g("Link copied.")}catch{g("This browser would not copy it. It is shown under QR code.",{error:!0})}}async function ze(e,{id:t,name:s,link:o}){let n=await e.code(t);if(!n)return;let r=URL.createObjectURL(n);w({title:`Link for ${s}`,onClose:()=>URL.revokeObjectURL(r),body:()=>l`<img class="qr" alt="QR code" src=${r} /><input readonly aria-label="Link" .value=${o} />`})}function We(e,t){let s=ie.filter(r=>re[r]),o=Object.fromEntries(ie.map(r=>[r,{type:"boolean"}])),n=r=>{re=r,t()};return l`<div class="row">
    <small>OBS overlay</small>${new y().object({properties:o},re,n)}
    <button ?disabled=${!s.length} @click=${()=>ae(e.replace("#",`?overlay=${s}#`))}>
      ${L("link")}Copy overlay link
    </button>
  </div>`}function Ke(e,t,s,o){let n=t.holding(o).filter(i=>i!==s),r=e.nameOf(o);return n.length?`${r} (held by ${n.map(i=>i.name).join(", ")})`:r}function Fo(e,t,s){let{characters:o}=e.view,n=p=>t.change("PATCH",`/${s.id}`,p),r=s.characters.filter(p=>p in o),i=p=>l`<button aria-label="Take ${e.nameOf(p)} from ${s.name}" @click=${()=>n({take:[p]})}>
      ${Ke(e,t,s,p)}${L("close")}
    </button>`,c=Object.keys(o).sort((p,d)=>o[d].side.localeCompare(o[p].side)).filter(p=>!r.includes(p)).map(p=>({value:p,text:Ke(e,t,s,p)}));return l`<div class="row">
    <small>Plays</small> ${r.map(i)} ${xt("Character",c,p=>n({give:[p]}))}
  </div>`}function Ye(e,t,s){let{id:o,name:n,role:r,link:i}=s,a=t.tunnelIsDown?null:i,c=(d,h,v)=>async()=>{(!i||await _(`The present link for ${n} will stop working at once.`,d))&&t.change(h,`/${o}${v}`)},p=[f("edit",`Rename ${n}`,()=>Et(n,d=>t.change("PATCH",`/${o}`,d))),f("trash",`Delete ${n}`,c("Delete","DELETE",""))];return l`<li class="card stack" aria-label=${n}>
    <div class="row">
      <h2 class="grow">${n} ${i?"":l`<span class="chip bad">revoked</span>`}</h2>
      ${r==="player"?p:""}
    </div>
    <div class="row">
      ${a&&m("link","Copy link",()=>ae(a))}
      ${a&&m("fit","QR code",()=>ze(t,s))}
      ${r==="gm"?"":m("eye","View as",()=>e.api.open(`?as=${encodeURIComponent(o)}`))}
      ${i&&r!=="gm"?m(null,"Revoke",c("Revoke","POST","/revoke"),"quiet"):""}
      ${m(null,"Reissue",c("Reissue","POST","/reissue"),"quiet")}
    </div>
    ${r==="player"?Fo(e,t,s):""}
    ${r==="spectator"&&a?We(a,()=>t.onChange()):""}
  </li>`}var qo=e=>/^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?])$/.test(new URL(e).hostname),Bo=e=>/^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|.+\.local)$/.test(new URL(e).hostname),Xe=e=>l`<p class="card warn" role="status">${L("ping")} ${e}</p>`,Ve=e=>l`<p class="card" role="status">${L("link")} ${e}</p>`,Uo=l`These links work only on this computer. Stop the server with Ctrl+C, and start it again with
  <code>--share</code> for friends on the internet, or <code>--lan</code> for people on your network. The table is kept.`,Go=l`These links work only on this network. For friends elsewhere, start the server with
  <code>--share</code> instead.`,Ho="The tunnel is down, so nobody else can join. New links will show here as soon as it is back.";function zo(e){let t=e.reach.pages??[];if(t.length<2)return"";let s=Object.fromEntries(t.map(o=>[o,new URL(o).host]));return l`<div class="row">
    <small class="grow">This computer has several addresses. If a link does not open, try another.</small>
    ${Ue("Address",{enum:t,labels:s},e.page??t[0],o=>e.pick(o))}
  </div>`}function Je(e){let t=e.all.find(s=>s.link)?.link;return t?e.tunnelIsDown?Xe(Ho):e.reach.by==="tunnel"?Ve(`These links work from anywhere, at ${new URL(t).host}. They change when the server restarts.`):qo(t)?Xe(Uo):e.reach.by==="network"||Bo(t)?[Ve(Go),zo(e)]:"":""}var Rt=class{all=[];reach={};page;onChange=()=>{};#t;#s;#e=Promise.resolve();constructor(t,s){this.#s=s,this.#t=t}withRole(t){return this.all.filter(s=>s.role===t)}holding(t){return this.all.filter(s=>s.characters.includes(t))}async load(){let t=[`api/seats${this.#o}`,"api/reach"],s=await tt(Promise.all(t.map(o=>this.#t.json("GET",o))));return s&&([this.all,this.reach]=s),this.onChange(),!!s}reload(){this.#e=this.#e.then(()=>this.load())}pick(t){this.page=t,this.reload()}code(t){return tt(this.#t.request("GET",`api/seats/${t}/qr${this.#o}`))}get#o(){return this.page?`?page=${encodeURIComponent(this.page)}`:""}get tunnelIsDown(){return this.reach.by==="tunnel"&&!this.reach.pages?.length}change(t,s,o){return this.#e=this.#e.then(async()=>{let n=await tt(this.#t.json(t,`api/seats${s}`,o));return n?.role==="gm"?this.#s(this.#t.base+new URL(n.link??"").hash):await this.load(),!!n}),this.#e}};var Wo={player:"Players",spectator:"Audience",gm:"GM: keep this link to yourself"},Qe=["reach","snapshot"];function Ko(e,t){let s=Object.entries(e.view.characters).filter(([r,{side:i}])=>i==="players"&&!t.holding(r).length),o=Object.fromEntries(s.map(([r,{name:i}])=>[r,i])),n={enum:Object.keys(o),labels:o,nullable:!0};S({title:"Add a player",verb:"Add player",properties:s.length?{name:I,plays:n}:{name:I},value:{name:`Player ${t.withRole("player").length+1}`,plays:s[0]?.[0]},run:r=>t.change("POST","",{name:r.name,characters:r.plays?[r.plays]:[]})})}var Yo=(e,t,s,o)=>l`<h3>${o}</h3>
    <ul class="stack">
      ${t.withRole(s).map(n=>Ye(e,t,n))}
    </ul>`;async function Ze(e,t=s=>location.assign(s)){let s=new Rt(e.api,i=>{r(),t(i)});if(!await s.load())return;let o=()=>s.reload();for(let i of Qe)e.hooks.on(i,o);let{refresh:n,close:r}=w({title:"Invites",table:e,wide:!0,onClose:()=>Qe.forEach(i=>e.hooks.off(i,o)),body:()=>l`<div class="prep stack">
        ${Je(s)}
        <p class="row">
          <small class="grow">Whoever has a link has that seat. Nobody needs an account.</small>
          ${m("plus","Add a player",()=>Ko(e,s),"primary")}
        </p>
        ${Object.entries(Wo).map(([i,a])=>Yo(e,s,i,a))}
      </div>`});s.onChange=n}var Lt=e=>Math.round(100*e),ss=({value:e,low:t,high:s})=>Math.max(e-t,s-e),X=e=>l`<span class="estimate" data-tip="Likely between ${Lt(e.low)}% and ${Lt(e.high)}%">
    <b>${Lt(e.value)}%</b> <small>±${Math.max(1,Lt(ss(e)))}</small>
  </span>`,os=e=>l`<span class="estimate">
    <b>${e.value.toFixed(1)}</b> <small>±${Math.max(.1,ss(e)).toFixed(1)}</small>
  </span>`,ts=({value:e,low:t,high:s},o)=>l`<svg class="likelihood ${o}" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    <rect width=${e} height="1" />
    <rect class="interval" x=${t} width=${s-t} height="1" />
  </svg>`;function ns({win:e,draw:t,casualty:s}){return t.value>.5?"Autopilot mostly fails to finish this fight. Can the sides reach and hurt each other?":e.high<.5?"Probably: the party loses more often than it wins.":e.value<.75?"It might: this could go either way.":s.value>.5?"The party should win, but expect someone to fall.":s.value>.1?"The party should win, though someone may fall.":"Hardly: the party should all walk away."}var rs=({win:e,casualty:t,rounds:s,draw:o})=>l`<ul class="headlines">
      <li class="card"><small>Party wins</small>${X(e)}${ts(e,"good")}</li>
      <li class="card"><small>Loses someone</small>${X(t)}${ts(t,"bad")}</li>
      <li class="card"><small>Rounds</small>${os(s)}</li>
    </ul>
    ${o.value?l`<p class="muted">Neither side wins: ${X(o)}</p>`:""}`,Xo=({name:e,side:t,falls:s,guns:o})=>l`<tr>
    <td class="name ${t}">${e}</td>
    <td>${X(s)}</td>
    <td>${o.map(n=>l`<p><small>${n.name}</small> ${X(n.runs_dry)}</p>`)}</td>
  </tr>`;function is({fighters:e}){let t=e.toSorted((s,o)=>+(o.side==="players")-+(s.side==="players"));return l`<table>
    <thead>
      <tr>
        <th>Who</th>
        <th>Falls</th>
        <th>Runs dry</th>
      </tr>
    </thead>
    <tbody>
      ${t.map(Xo)}
    </tbody>
  </table>`}var es=(e,t)=>e.low<=t.high&&t.low<=e.high;function as({win:e,casualty:t,rounds:s},o){let n=o&&es(e,o.win)&&es(t,o.casualty);return l`<p class="brief">
      <span>Wins ${X(e)}</span><span>Loses someone ${X(t)}</span
      ><span>Rounds ${os(s)}</span>
    </p>
    ${n?l`<small>No clear change in the danger.</small>`:""}`}var cs="The connection to the server was lost.";async function*Vo(e,t,s){let o=await e.fetch("api/forecast",{method:"POST",body:JSON.stringify(t),signal:s});if(!o.ok||!o.body)throw new yt(await o.json());let n=o.body.pipeThrough(new TextDecoderStream).getReader(),r="";for(let i=await n.read();!i.done;i=await n.read()){let a=(r+i.value).split(`
`);r=a.pop()??"";for(let c of a.map(p=>JSON.parse(p))){if(c.code)throw new yt(c);yield c}}}var Tt=class{progress;problem="";running=!0;#t=new AbortController;#s;#e;constructor(t,s,o){this.#s=t,this.order=s,this.#e=this.#o(),this.#n(o)}#o(){let{characters:t,sheets:s,scenes:o,layouts:n}=this.#s.view;return[t,s,o,n]}get outdated(){return this.#o().some((t,s)=>t!==this.#e[s])}async#n(t){let{signal:s}=this.#t;try{for await(let o of Vo(this.#s.api,this.order,s))this.progress=o,t();this.progress?.done||(this.problem=cs)}catch(o){s.aborted||(this.problem=o instanceof yt?o.message:cs)}this.running=!1,t()}cancel(){this.#t.abort()}};var ls="Will this kill my party?";function Jo({progress:e,running:t}){let{played:s=0,planned:o,queued:n,done:r}=e??{};return t&&n?"Waiting for other tables’ forecasts…":t?s?`${s} of ${o} fights…`:"Setting up the fight…":s===o?`Autopilot played both sides, ${s} times.`:`${r?"Out of time":"Stopped"} after ${s} fights.`}var ce=class{#t;#s;#e;#o;#n;#r=!1;#i;constructor(t,s){this.#t=t,this.#s=s,this.#o=this.#c(),this.#e=w({title:ls,table:t,body:()=>this.#f(),onClose:()=>this.#o.cancel()})}#c(t){return new Tt(this.#t,{scene:this.#s,lean:t},()=>this.#e.refresh())}#a(t){this.#i=this.#o.outdated?void 0:this.#l,this.#o.cancel(),this.#o=this.#c(t),this.#e.refresh()}get#l(){let t=this.#o.progress?.now;return(t?.fights??0)<(this.#i?.fights??0)?this.#i:t}async#p({label:t,command:s}){if(this.#r)return;this.#r=!0;let o=await this.#t.send(s);this.#r=!1,o&&(this.#n={label:t,rev:this.#t.view.rev},this.#e.element.open&&this.#a())}async#d(t){let s=await this.#t.send({do:"undo",rev:t});this.#n=void 0,s&&this.#e.element.open?this.#a():this.#e.refresh()}#m(){let t=this.#o,s=m(null,"Run again",()=>this.#a(t.order.lean));if(t.problem)return l`<p class="row"><span class="grow bad" role="alert">${t.problem}</span>${s}</p>`;let{played:o=0,planned:n=1,done:r}=t.progress??{},i=r&&!t.outdated?"":s,a=m(null,"Cancel",()=>t.cancel());return l`<p class="row progress">
        <span class="grow" role=${t.running?"none":"status"}>${Jo(t)}</span>
        ${t.running?a:i}
      </p>
      <progress aria-label="Fights played" value=${o/n}></progress>
      ${t.outdated?l`<p class="warn">The table has changed since these fights began.</p>`:""}`}#h(){let{order:t,progress:s,running:o}=this.#o,n=i=>T(`Make it ${i}`,t.lean===i,()=>this.#a(t.lean===i?void 0:i)),r=i=>l`<li class="card row">
        <div class="grow"><b>${i.label}</b>${as(i.forecast,o?null:this.#l)}</div>
        <button aria-label="Apply: ${i.label}" @click=${()=>this.#p(i)}>Apply</button>
      </li>`;return l`<div class="row fill">${n("easier")}${n("harder")}</div>
      ${s?.tweaks?.length?l`<ul class="stack">
              ${s.tweaks.map(r)}
            </ul>`:""}`}#u(){if(!this.#n)return"";let{label:t,rev:s}=this.#n;return l`<p class="card row">
      <span class="grow">Applied: ${t}</span>${m("undo","Undo",()=>this.#d(s))}
    </p>`}#f(){let{problem:t}=this.#o,s=this.#l;return l`<div class="prep stack prospects changes-height">
      <h3>${this.#t.view.scenes[this.#s]?.name}</h3>
      ${this.#m()} ${this.#u()}
      ${s?l`<p class="in-short">${ns(s)}</p>
              ${rs(s)}`:""}
      ${t?"":this.#h()} ${s?is(s):""}
      <small>
        Autopilot played both sides, in a new combat, with everyone as hurt as they are now and nothing hidden or
        locked. Each ± is a 95% margin for the dice alone: real players may do better or worse.
      </small>
    </div>`}};function jt(e,t){return!e.system.autopilot||e.view.scenes[t].picture_only?"":m("skull",ls,()=>new ce(e,t))}var Mt=class{settings={snap:!0,secret:!1,locked:!1,brush:1,radius:4,colour:"#ffc46b"};#t;#s;constructor(t,s){this.table=t,this.tool=s,this.#s=this.#e}get held(){return this.table.board.tool===this.#t?this.#t:void 0}get scene(){return this.table.view.scenes[this.table.sceneId]}get map(){let{size:t,walls:s=[],solids:o=[]}=this.table.board.layout,{doors:n,lamps:r=[],arrival:i=[]}=this.scene;return{size:t,walls:s,solids:o,doors:n,lamps:r,arrival:i}}take(t){this.tool=t,this.#t=t.take(this),this.table.board.setTool(this.#t)}putDown(){this.held&&this.table.board.setTool(null)}followScene(){this.#s!==this.#e&&(this.#s=this.#e,this.held&&this.take(this.tool))}get#e(){let{size:t,origin:s,extent:o}=this.table.board.layout;return[this.table.sceneId,t,s,o].join()}send(t){return this.table.send({do:"edit-scene",scene:this.table.sceneId,...t})}set(t){this.settings={...this.settings,...t},this.table.changed()}field(t,s){return new y().field(t,s,this.settings[t],o=>this.set({[t]:o}))}};var Qo=[1,3,7],Zo=0,Ct=(e,t,s)=>new y().field("tick",{type:"boolean",title:e},t,s),V=e=>e.field("snap",{type:"boolean",title:"Snap to grid"});function It(e){let t=(s,o)=>T(s,e.settings.brush===o,()=>e.set({brush:o}));return l`<div class="strip" role="group" aria-label="Brush">
    ${Qo.map(s=>t(`${s}×${s}`,s))} ${t("Rectangle",Zo)}
  </div>`}var k={drawing:"#e2b761bb",erasing:"#ff7d75cc",selected:"#55d6cfcc",hovered:"#55d6cf66",handle:"#f4f0e6",casing:"#090d14aa"},tn=6,en=7,sn=[6,6];function Dt(e,{colour:t,width:s,dashed:o},n){e.strokeStyle=t,e.lineWidth=s*n,e.setLineDash(o?sn.map(r=>r*n):[]),e.stroke()}function J(e,t,s,o,n=tn){e.beginPath();for(let{square:r,block:i}of t)r&&e.rect(...r,1,1),i&&e.rect(i[0],i[1],i[2]-i[0]+1,i[3]-i[1]+1);e.fillStyle=s,e.fill(),e.beginPath();for(let{line:r}of t)r&&(e.moveTo(r[0],r[1]),e.lineTo(r[2],r[3]));Dt(e,{colour:s,width:n},o)}function mt(e,[t,s],o,n,r){e.beginPath(),e.arc(t,s,o,0,2*Math.PI),e.fillStyle=n.inside??"transparent",e.fill(),Dt(e,n,r)}var _t=(e,t,s)=>mt(e,t,en*s,{colour:k.casing,width:2,inside:k.handle},s);function Nt(e,t,s,o){e.beginPath(),e.rect(t.x,t.y,s.x-t.x,s.y-t.y),Dt(e,{colour:k.casing,width:4},o),Dt(e,{colour:k.selected,width:2,dashed:!0},o)}var on=.2,nn=2,ps=([e,t])=>({x:e,y:t,square:[Math.floor(e),Math.floor(t)]}),Pt=({from:e,to:t})=>K([e.x,e.y],[t.x,t.y])<on;function q({x:e,y:t},{settings:{snap:s},map:o}){return[e,t].map(r=>s?Math.ceil(r-.5):Number(r.toFixed(nn))).map((r,i)=>H(r,0,o.size[i]))}var Ft=e=>[...q(e.from,e),...q(e.to,e)];function rn(e){let{to:t,settings:s,map:o}=e;if(!s.snap||!pt(t.square,o.size))return[];let[n,r]=t.square,[i,a]=q(t,e);return[{line:Math.abs(t.x-i)<Math.abs(t.y-a)?[i,r,i,r+1]:[n,a,n+1,a]}]}function le(e){let{from:t,to:s}=e;return Pt(e)?rn(e):A(q(t,e),q(s,e))?[]:[{line:Ft(e)}]}function ms(e){let[t,s,o,n]=Ft(e);return t===o||s===n?[]:[{line:[t,s,o,s]},{line:[o,s,o,n]},{line:[t,n,o,n]},{line:[t,s,t,n]}]}function ds(e,t,s){let[o,n]=s.map((a,c)=>Math.max(0,Math.min(e[c],t[c]))),[r,i]=s.map((a,c)=>Math.min(a-1,Math.max(e[c],t[c])));return o<=r&&n<=i?[{block:[o,n,r,i]}]:[]}var dt=({from:e,to:t,map:s})=>ds(e.square,t.square,s.size);function hs(e){let{to:t,settings:s,map:o}=e;if(!s.brush)return dt(e);let n=(s.brush-1)/2,[r,i]=[-n,n].map(a=>t.square.map(c=>c+a));return ds(r,i,o.size)}function B(e){let t=new Map;for(let{block:s=[]}of e){let[o,n,r,i]=s;for(let a=o;a<=r;a++)for(let c=n;c<=i;c++)t.set(`${a},${c}`,[a,c])}return[...t.values()]}var us=2,an=.4,pe=class{#t;#s;#e;#o;#n=new Map;#r=new Set;constructor(t,s){this.#t=t,this.#s=s}controls(){return this.#s.controls?.(this.#t)}down(t){this.#e=t,this.#o=t,this.move(t)}move(t){this.#i&&this.#c(this.#o??t,t),this.#o=t,this.#t.table.board.redraw()}async up(t){this.move(t);let s=this.#a(t),o=this.#e?this.#l(s):[];this.cancel(),o.length&&(this.#r.add(o),await this.#t.send(this.#s.command(o,s)),this.#r.delete(o),this.#t.table.board.redraw())}cancel(){this.#e=void 0,this.#o=void 0,this.#n.clear(),this.#t.table.board.redraw()}draw(t,s){let{colour:o=k.drawing,atCorners:n}=this.#s,r=this.#o&&this.#a(this.#o);J(t,[...this.#r,r?this.#l(r):[]].flat(),o,s),!(!r||!n)&&mt(t,q(r.to,r),us*s,{colour:o,width:2*us},s)}get#i(){return!!this.#e&&!!this.#s.sweeps?.(this.#t.settings)}#c(t,s){let[o,n]=[t,s].map(({x:i,y:a})=>[i,a]),r=Math.ceil(K(o,n)/an)||1;for(let i=1;i<=r;i++){let a=this.#s.parts(this.#a(ps(kt(o,n,i/r))));for(let c of a)this.#n.set(JSON.stringify(c),c)}}#a(t){let{settings:s,map:o}=this.#t;return{from:this.#e??t,to:t,settings:s,map:o}}#l(t){return this.#i?[...this.#n.values()]:this.#s.parts(t)}},U=e=>t=>new pe(t,e),nt=e=>U({parts:hs,sweeps:t=>!!t.brush,controls:It,...e});var b={...Ce,select:"M5 3l14 9-6 1.5L10 20z",difficult:"M2 20l5-8 4 5 4-10 7 13z",hazard:"M12 3l10 18H2zM12 10v5M12 18v.1",lamp:"M9 18h6M10 21h4M9 15q-3-2-3-6a6 6 0 0 1 12 0q0 4-3 6z",grid:"M3 9h18M3 15h18M9 3v18M15 3v18"};var fs=(e,t)=>nt({colour:t,command:s=>({do:"fog",action:e,...s.length===1?{box:s[0].block}:{squares:B(s)}})});async function cn(e){let{sceneId:t}=e.table;await _(`Let the party know the whole map of ${e.scene.name}?`,"Reveal all")&&e.send({do:"fog",scene:t,action:"reveal"})}var ln=e=>l`<div class="halves">
    ${m(null,"Reveal all",()=>cn(e))}
    ${m(null,"Reset fog",()=>e.send({do:"fog",action:"reset"}))}
  </div>`,ws={name:"Fog",controls:ln,tools:[{name:"Reveal",icon:b.eye,help:"Paint what the party knows of the map.",take:fs("reveal","#f4f0e666")},{name:"Cover",icon:b.hidden,help:"Paint what the party does not know. It also serves a picture with no walls.",take:fs("cover","#5a3fa8aa")}]};var rt=500,pn={name:"New scene",width:24,height:16},ht={name:I,width:O(rt,"Squares across"),height:O(rt,"Squares down")};function ut(e,t){e.view.combat||e.lookAt(t)}async function me(e,{name:t,width:s,height:o},n){let i=await e.send({do:"add-scene",name:t,picture:n,layout:{size:[s,o]}})?Object.keys(e.view.scenes).at(-1):void 0;return i&&ut(e,i),i}var $s=e=>S({title:"Blank scene",verb:"Add scene",properties:ht,value:pn,run:t=>me(e,t)});function qt(e,t){return t===e.view.table.active?l`<span class="chip good">Players see this</span>`:m("people","Show to players",async()=>{await e.send({do:"show-scene",scene:t})&&e.lookAt(t)})}function vs([e,t,s,o],n,r){let i=Math.abs(s-e),a=Math.abs(o-t)/r,c=Math.round(a*n/i),p=(i*n+a*c)/(n**2+c**2);return{corner:[e,t],square:[p,p*r]}}var gs=({corner:e,square:t},{x:s,y:o})=>[s,o].map((n,r)=>Math.round((n-e[r])/t[r]));function ys({corner:e,square:t},s,o){let[n,r]=s.map((a,c)=>a*t[c]);if(!n&&!r)return{corner:[e[0]+o[0],e[1]+o[1]],square:t};let i=1+(o[0]*n+o[1]*r)/(n**2+r**2);return{corner:e,square:[t[0]*i,t[1]*i]}}var bs=3,mn=10,dn="#ff2fd0",de=class{#t;#s=bs;#e;#o;#n;constructor(t){this.#t=t}down(t){this.#t.scene.picture&&(this.#n={from:t,to:t})}move(t){this.#n&&(this.#n.to=t)}up(t){this.move(t);let s=this.#n?.from,{table:o}=this.#t;this.#o?this.#o=this.#i:s&&Math.abs(t.x-s.x)*o.board.camera.scale>=mn&&this.#a([s.x,s.y,t.x,t.y]),this.cancel()}cancel(){this.#n=void 0,this.#t.table.changed()}draw(t,s){let{picture:o,layout:n}=this.#t.table.board,r=this.#i;o?.draw(t,n),!r&&this.#n&&Nt(t,this.#n.from,this.#n.to,s),r&&(J(t,this.#p(r),dn,s,1),_t(t,r.corner,s))}controls(){if(!this.#t.scene.picture)return l`<p class="warn">This scene has no picture. Add one under Scenes.</p>`;let t=o=>{this.#s=o,this.#a(this.#e)},s=new y().field("across",O(rt,"Squares across the box"),this.#s,t);return this.#o?l`${s}
      <small>If the lines drift, drag a far crossing to where it belongs. The dot moves the whole grid.</small>
      <div class="row end">
        ${m(null,"Start again",()=>this.#a(void 0))}
        ${m("check","Line up",()=>this.#l(),"primary")}
      </div>`:s}get#r(){let{extent:t,size:s}=this.#t.table.board.layout;return t??s}get#i(){let t=this.#o;if(!t||!this.#n)return t;let{from:s,to:o}=this.#n,n=ys(t,gs(t,s),[o.x-s.x,o.y-s.y]);return this.#c(n)?n:t}#c({square:t}){return this.#r.every((s,o)=>t[o]*rt>=s)}#a(t){let{table:s}=this.#t,[o,n]=this.#r,[r,i]=s.board.picture?.pieces.whole??[],a=n/i/(o/r)||1,c=t&&vs(t,Math.max(1,Math.round(this.#s??bs)),a);c&&!this.#c(c)?g(`That would make the map more than ${rt} squares long.`,{error:!0}):(this.#e=t,this.#o=c),s.changed()}async#l(){await this.#t.send({do:"align-grid",...this.#o})&&this.#t.putDown()}#p({corner:t,square:s}){let[o,n]=this.#t.map.size,[r,i]=t.map((c,p)=>c-Math.floor(c/s[p])*s[p]),a=[];for(let c=r;c<=o;c+=s[0])a.push({line:[c,0,c,n]});for(let c=i;c<=n;c+=s[1])a.push({line:[0,c,o,c]});return a}},Bt={name:"Grid",tools:[{name:"Line up the grid",icon:b.grid,help:"Zoom in, and drag a box round a few of the picture's own squares.",take:e=>new de(e)}]};var ks=500,hn={type:"string",title:"Stacks",maxLength:100,default:"1d6"};function un(e){let{table:t,settings:s}=e;t.catalogue();let o=t.known?.statuses;if(!o)return"";if(!o.length)return l`<p class="warn">A hazard gives a status. Write one under Options, in Homebrew.</p>`;let n=o.map(({name:i})=>i);n.includes(s.status??"")||e.set({status:(o.find(({harmful:i})=>i)??o[0]).name});let r=Object.fromEntries(n.map(i=>[i,i]));return l`${It(e)}
    <div class="halves">${e.field("status",{enum:n,labels:r})} ${e.field("amount",hn)}</div>`}function fn(e,{from:t,map:{arrival:s}}){let o=B(e),n=new Set(o.map(String)),r=s.filter(i=>!n.has(String(i)));return s.some(i=>A(i,t.square))?{arrival:r}:r.length+o.length<=ks?{arrival:[...r,...o]}:(g(`A scene holds at most ${ks} arrival squares.`,{error:!0}),{arrival:s})}var wn=e=>e.map.arrival.length?m(null,"Clear arrival squares",()=>e.send({arrival:[]})):"",xs={name:"Ground",tools:[{name:"Difficult",icon:b.difficult,help:"Paint squares that cost 1 more to enter.",take:nt({command:e=>({add_terrain:[{kind:"difficult",squares:B(e)}]})})},{name:"Hazard",icon:b.hazard,help:"Paint squares that give a status to whoever enters them in combat.",take:nt({command:(e,{settings:{status:t,amount:s}})=>({add_terrain:[{kind:"hazard",squares:B(e),status:t,amount:s?.trim()||void 0}]}),controls:un})},{name:"Clear",icon:b.trash,help:"Paint difficult ground and hazards away.",take:nt({colour:k.erasing,command:e=>({erase_terrain:B(e)})})},{name:"Arrival",icon:b.flag,help:"Click or drag where the party stands when this scene is shown. Begin on a mark to take it away.",take:U({colour:k.hovered,parts:dt,command:fn,controls:wn})}]};var $n=60,he={Flame:"#ffc46b",White:"#f4f0e6",Red:"#ff6a5c",Green:"#7fe08a",Blue:"#6cb4ff"},ue=.5,fe=class{#t;#s;#e;#o;#n=Promise.resolve();constructor(t){this.#t=t}down({square:t}){this.#t.table.board.element.focus(),this.#e=t,this.#o=t,this.#s=this.#i(t)?.at,this.#t.table.changed()}move({square:t}){this.#o=t}up({square:t}){let s=this.#e;if(this.cancel(),!s||!pt(t,this.#t.map.size)||this.#i(t))return;let{radius:o,colour:n}=this.#t.settings;this.#r?this.#a({at:t}):this.#t.send({add_lamps:[{at:t,radius:o,colour:n}]}),this.#s=t}cancel(){this.#e=void 0,this.#o=void 0}remove(){return this.#a(null)}draw(t,s){let o=this.#r,n=this.#o;o&&Ss(t,o.at,k.selected,s),n&&pt(n,this.#t.map.size)&&Ss(t,n,k.hovered,s)}controls(){let t=this.#r,{radius:s,colour:o}=t??this.#t.settings,n=({target:a})=>a.reportValidity()&&this.#c({radius:a.valueAsNumber}),r=([a,c])=>l`<button
        type="button"
        aria-label=${a}
        aria-pressed=${c===(o??he.Flame)}
        @click=${()=>this.#c({colour:c})}
      >
        <i .style=${`background:${c}`}></i>
      </button>`,i=()=>l`<input type="number" min="0" max=${$n} required .value=${s} @change=${n} />`;return l`<div class="row">
        <label class="row grow">Radius ${D([t?.at],String,i)}</label>
        ${t?m("trash","Remove",()=>this.remove(),"danger"):""}
      </div>
      <div class="strip swatches" role="group" aria-label="Colour">
        ${Object.entries(he).map(r)}
        <input
          type="color"
          aria-label="Another colour"
          .value=${o??he.Flame}
          @change=${({target:a})=>this.#c({colour:a.value})}
        />
      </div>`}get#r(){return this.#i(this.#s)}#i(t){return this.#t.map.lamps.find(({at:s})=>A(s,t))}#c(t){this.#t.set(t),this.#a(t)}#a(t){let s=this.#s;this.#n=this.#n.then(()=>{let o=this.#i(s);return o&&this.#t.send({erase_lamps:[o],add_lamps:t?[{...o,...t}]:[]})})}},Ss=(e,[t,s],o,n)=>mt(e,[t+ue,s+ue],ue,{colour:o,width:3},n),Os={name:"Light",controls:e=>Ct("Dark scene",!!e.scene.dark,t=>e.send({dark:t})),tools:[{name:"Lamp",icon:b.lamp,help:"Click to place a lamp. Click one to change it, or drag it. Lamps matter only in a dark scene.",take:e=>new fe(e)}]};var As={overSolid:.15,elsewhere:.55},Rs=6,Es=10**-Rs;function vn(e,t){let[s,o]=N(e),n=o.map((c,p)=>c-s[p]),r=Math.abs(n[0])>=Math.abs(n[1])?0:1,i=Math.floor(s[r]+n[r]*H(Fe(e,t),Es,1-Es));return[i,i+1].flatMap(c=>kt(s,o,H((c-s[r])/n[r],0,1))).map(c=>Number(c.toFixed(Rs)))}function gn(e,t){if(A(...N(e.line)))return{line:e.line,edit:{erase_walls:e}};let s=vn(e.line,t);return{line:s,edit:{cut_walls:{wall:e.line,part:s}}}}function we(e,t,s){let o,n=s;for(let r of e){let i=qe(r.line,t);i>=n||(o=r,n=i)}return o}function Ls({to:e,map:{doors:t,walls:s,solids:o}}){let n=o.find(i=>A(i,e.square)),r=we([...t,...s],e,n?As.overSolid:As.elsewhere);return r?[s.includes(r)?gn(r,e):{line:r.line,edit:{erase_doors:r}}]:n?[{square:n,edit:{erase_solids:n}}]:[]}function Ts(e){return Object.fromEntries(["cut_walls","erase_walls","erase_doors","erase_solids"].map(s=>[s,e.map(({edit:o})=>o[s]).filter(Boolean)]))}var yn=6,$e={Wall:{},Window:{shots:!1,sight:!1},Curtain:{movement:!1,shots:!1},Door:{open:!1}},W=e=>"open"in e,Q=e=>`${W(e)} ${e.line}`;function ve(e){return W(e)?"Door":e.movement===!1?"Curtain":e.sight===!1?"Window":"Wall"}var js=(e,t)=>ve(e)===t?e:{line:e.line,...$e[t]};function ge(e,t){let s=N(e.line).flatMap(t);return{...e,line:s.map(o=>Number(o.toFixed(yn)))}}var Ms=({line:e})=>!A(...N(e)),Cs=(e,t)=>({erase_walls:e.filter(s=>!W(s)),erase_doors:e.filter(W),add_walls:t.filter(s=>!W(s)),add_doors:t.filter(W)});var Is=(e,t)=>e&&`${e} ${t}${e===1?"":"s"}`;function bn(e,t){let{selected:s}=e,o=()=>e.replace(s,s.map(n=>js(n,t)));return T(t,s.every(n=>ve(n)===t),o)}function Ds(e,t,s,o,n){function r(a){if(s.length===1)return e.send({do:"set-door",door:s[0].line,[o]:a});let c=a&&o==="secret",p=s.map(d=>({...d,[o]:a,open:d.open&&!c}));return t.replace(s,p)}let i=s.every(a=>a[o]);return Ct(n,i,r)}function _s(e,t){let{selected:s}=t;if(!s.length)return V(e);let o=s.filter(W),n=[Is(s.length-o.length,"wall"),Is(o.length,"door")],r=Object.keys($e);return l`<div class="row">
      <b class="grow" role="status">${n.filter(Boolean).join(", ")}</b>
      ${m("trash","Delete",()=>t.remove(),"danger")}
    </div>
    <div class="strip" role="group" aria-label="Kind">${r.map(i=>bn(t,i))}</div>
    <div class="fields" ?hidden=${!o.length}>
      ${Ds(e,t,o,"secret","Secret")} ${Ds(e,t,o,"locked","Locked")}
    </div>
    ${V(e)}`}var kn=matchMedia("(pointer: coarse)").matches?20:12,ye={at:.5,reach:.51},xn=.3,Ut=class{#t;#s=new Set;#e;#o;#n;#r={inputs:[],found:[]};constructor(t){this.#t=t}get selected(){let{walls:t,doors:s}=this.#t.map,o=[t,s,this.#s];return o.some((n,r)=>n!==this.#r.inputs[r])&&(this.#r={inputs:o,found:this.#i.filter(n=>this.#s.has(Q(n)))}),this.#r.found}controls(){return _s(this.#t,this)}down(t){if(this.#o=t,this.#n)return;let s=this.#p(t),o=s?void 0:this.#l(t);o&&!this.#s.has(Q(o))&&this.#c([o]),this.#e={from:t,end:s,segment:o}}move(t){this.#o=t}up(t){let s=this.#e;if(this.#e=void 0,!s)return;let{from:o,end:n,segment:r}=s;!n&&!r?this.#c(this.#d(o,t)):Pt({from:o,to:t})?r&&this.#c([r]):this.replace(...this.#m(s,t))}cancel(){this.#e=void 0,this.#t.table.board.redraw()}remove(){return this.replace(this.selected,[])}async replace(t,s){if(this.#n||JSON.stringify(t)===JSON.stringify(s))return;let o=s.filter((i,a)=>this.#s.has(Q(t[a]))),n=new Set(this.#s);for(let i of t)n.delete(Q(i));this.#n=o;let r=await this.#t.send(Cs(t,s.filter(Ms)));this.#n=void 0,r&&(this.#s=new Set([...n,...o.map(Q)])),this.#t.table.changed()}draw(t,s){let o=this.#e,n=this.#o,r=o?.end??o?.segment,i=o&&n&&r&&!Pt({from:o.from,to:n}),a=this.#n??(i?this.#m(o,n)[1]:this.selected),c=n&&!o&&this.#l(n);if(c&&J(t,[c],k.hovered,s),J(t,a,k.selected,s),o&&n&&!r&&Nt(t,o.from,n,s),a.length===1)for(let p of N(a[0].line))_t(t,p,s)}get#i(){let{doors:t,walls:s}=this.#t.map;return[...t,...s]}#c(t){this.#s=new Set(t.map(Q)),this.#t.table.changed()}#a({x:t,y:s}){let o=t%1===ye.at&&s%1===ye.at;return Math.max(kn/this.#t.table.board.camera.scale,o?ye.reach:0)}#l(t){return we(this.#i,t,this.#a(t))}#p(t){if(this.selected.length!==1)return;let s=N(this.selected[0].line),o=Math.min(this.#a(t),K(...s)*xn);return s.find(n=>K(n,[t.x,t.y])<o)}#d(t,s){let o=([n,r])=>(n-t.x)*(n-s.x)<=0&&(r-t.y)*(r-s.y)<=0;return this.#i.filter(({line:n})=>N(n).every(o))}#m({from:t,end:s},o){if(s){let i=this.#i.filter(({line:c})=>N(c).some(p=>A(p,s))),a=q(o,this.#t);return[i,i.map(c=>ge(c,p=>A(p,s)?a:p))]}let[n,r]=[o.x-t.x,o.y-t.y].map((i,a)=>this.#h(i,a));return[this.selected,this.selected.map(i=>ge(i,([a,c])=>[a+n,c+r]))]}#h(t,s){let{settings:o,map:n}=this.#t,r=1/0,i=1/0;for(let{line:p}of this.selected)r=Math.min(r,p[s],p[s+2]),i=Math.min(i,n.size[s]-p[s],n.size[s]-p[s+2]);let a=-Math.max(0,r),c=Math.max(0,i);return o.snap?H(Math.round(t),Math.ceil(a),Math.floor(c)):H(t,a,c)}};var Ns=e=>U({atCorners:!0,parts:le,command:([{line:t}])=>({draw:{tool:e,line:t}}),controls:V}),Sn=e=>l`<div class="fields">
      ${e.field("secret",{type:"boolean"})} ${e.field("locked",{type:"boolean"})}
    </div>
    ${V(e)}`;function On(e){return e.map.doors.some(t=>t.open)?m(null,"Turn open doors into windows",()=>e.send({open_doors:"to-windows"})):""}var Gt={name:"Walls",controls:On,tools:[{name:"Wall",icon:b.wall,help:"Drag a line, or click a square's edge.",take:Ns("wall")},{name:"Room",icon:b.fit,help:"Drag from corner to corner for four walls. Doors and windows stay.",take:U({atCorners:!0,parts:ms,command:(e,t)=>({draw:{tool:"room",line:Ft(t)}}),controls:V})},{name:"Door",icon:b.door,help:"Drag or click along a wall to cut a door into it.",take:U({atCorners:!0,parts:le,command:([{line:e}],{settings:{secret:t,locked:s}})=>({draw:{tool:"door",line:e,secret:t,locked:s}}),controls:Sn})},{name:"Window",icon:b.eye,help:"Stops movement, but not shots or sight.",take:Ns("window")},{name:"Solid",icon:b.block,help:"Drag over squares that nobody can enter.",take:U({parts:dt,command:e=>({add_solids:B(e)})})},{name:"Select",icon:b.select,help:"Click a wall or door, or drag a box round several. Then drag them, or drag an end.",take:e=>new Ut(e)},{name:"Erase",icon:b.trash,help:"Click or sweep. A wall goes one square at a time.",take:U({colour:k.erasing,sweeps:()=>!0,parts:Ls,command:Ts})}]};var Ps=[Gt,xs,Os,ws,Bt],it;function An(e,t){let s=t===e.tool&&!!e.held;return T([Ie(t.icon),t.name],s,()=>s?e.putDown():e.take(t))}function En(e){let{tool:t,held:s}=e,o=Ps.find(({tools:r})=>r.includes(t))??Gt,n=r=>T(r.name,r===o,()=>e.take(r.tools[0]));return l`<div class="prep stack map-tools">
    <div class="strip tabbed" role="group" aria-label="Kinds of tool">${Ps.map(n)}</div>
    <div class="palette" role="group" aria-label="Tools">${o.tools.map(r=>An(e,r))}</div>
    <small>${s?t.help:"No tool is in hand, so the board moves tokens."}</small>
    ${s?.controls?.()} ${o.controls?.(e)}
  </div>`}function Fs(e,t){let s=new Mt(e,t),o=new AbortController,n=e.onChange(()=>e.isGm?s.followScene():i()),{element:r,close:i}=w({title:"Map tools",table:e,floating:!0,onClose(){it=void 0,o.abort(),n(),s.putDown()},body:()=>En(s)});function a({key:c,target:p}){!(p instanceof Element&&p.matches("input:not([type=checkbox]), select"))&&(c==="Delete"||c==="Backspace")&&s.held?.remove?.()}for(let c of[r,e.board.element])c.addEventListener("keydown",a,{signal:o.signal});it={bench:s,close:i},s.take(t)}function Ha(e){it?it.close():Fs(e,Gt.tools[0])}function Ht(e,t){e.lookAt(t),it?it.bench.take(Bt.tools[0]):Fs(e,Bt.tools[0])}var qs={usual:70,most:9999},Rn=/(?<!\d)(?<across>\d\d?) ?x ?\d\d?(?!\d)/,Ln={type:"boolean",title:"Line it up by hand next",description:"For a picture with a margin, or whose squares you have not counted."},be=e=>Math.round(e)||1;function ke(e,t){let s=be(t);return{width:s,height:be(s*e.height/e.width),pixels:be(e.width/s)}}function Tn(e,t,s){let{pixels:o,width:n}=t;return o&&o!==s.pixels?{...t,...ke(e,e.width/o),pixels:o}:n&&n!==s.width?{...t,...ke(e,n)}:t}async function Bs(e,t){let s=await R(e.api,"api/pictures",t);if(!s)return;let o=Number(t.name.match(Rn)?.groups?.across??s.width/qs.usual),n=ot(t),r=URL.createObjectURL(t);S({title:"Fit the grid",verb:"Add scene",properties:{...ht,pixels:O(qs.most,"Pixels a square"),byHand:Ln},value:{name:n,...ke(s,o)},link:(i,a)=>Tn(s,i,a),below:({width:i,height:a})=>l`<div class="grid" .style=${`--across:${i};--down:${a}`}>
        <img alt="The picture under the grid" src=${r} />
      </div>`,async run(i){let a=await me(e,i,s.id);return a&&i.byHand&&Ht(e,a),a}})}function Us(e,t){return(e??"")===""?t&&typeof t=="object"?"removed":"empty":typeof e=="boolean"?e?"on":"off":typeof e!="object"?String(e):e.id?t?e.name:`${e.name}, with changes`:xe(e)}function xe(e){return Array.isArray(e)?e.map(xe).join("; ")||"none":!e||typeof e!="object"?String(e):Object.entries(e).filter(([,t])=>(t??"")!=="").map(([t,s])=>`${j(t)}: ${xe(s)}`).join(", ")}function jn(e,t,s){let o=C(e.value,t.path),n=C(e.base,t.path),r=i=>()=>{e.settle(t,i),s?.()};return l`<div class="conflict" role="group" aria-label=${t.label}>
    <b>${t.label}</b>
    ${m(null,"Keep mine",r("mine"))}
    <span><small>Yours</small> ${Us(o,n)}</span>
    ${m(null,"Use theirs",r("theirs"))}
    <span><small>Theirs</small> ${Us(n,o)}</span>
  </div>`}function zt(e,t){return e.conflicts.length?l`<section class="card stack conflicts" aria-label="Conflicts">
    <p class="warn" role="alert">Someone else saved a change to the same thing. Choose which one stands.</p>
    ${e.conflicts.map(s=>jn(e,s,t))}
  </section>`:""}var ft=new Map;addEventListener("beforeunload",e=>ft.size&&e.preventDefault());var at=class e{conflicts=[];onChange=()=>{};#t;#s;#e;#o=!1;#n;static open(t,s,o){return ft.get(s)??new e(t,s,o)}constructor(t,s,o){this.#t=t,this.#s=s,this.#e=o,this.base=o(),this.value=this.base}get edited(){return!St(this.base,this.value)}set(t){this.value=t,this.conflicts=this.conflicts.filter(({path:s})=>!St(C(t,s),C(this.base,s))),this.#i(),this.onChange()}discard(){this.base=this.#e()??this.base,this.set(this.base)}settle(t,s){this.conflicts=this.conflicts.filter(n=>n!==t);let{path:o}=t;this.set(s==="mine"?this.value:Ot(this.value,o,C(this.base,o)))}async follow(){let t=this.#e();t||ft.delete(this.#s),!(!t||this.#o)&&(this.edited||(this.base=t,this.value=t),this.#i(),!St(t,this.base)&&(this.#n??=this.#r(t),await this.#n))}async save(t){if(await this.follow(),this.#o||this.conflicts.length)return!1;let s=this.value;this.#o=!0;let o=!this.edited||await this.#t.send(t(ne(this.base,s)));return this.#o=!1,o&&(this.base=s),await this.follow(),this.onChange(),o}async#r(t){let s=this.value,o=await this.#t.ask({ask:"merge",edit:ne(this.base,s),onto:t});if(this.#n=void 0,!o)return;if(s!==this.value)return this.follow();let n=this.conflicts.filter(({path:r})=>!o.conflicts.some(i=>i.path.every((a,c)=>a===r[c])));this.conflicts=[...n,...o.conflicts],this.base=t,this.set(o.value)}#i(){this.edited?ft.set(this.#s,this):ft.delete(this.#s)}};var Oe=l`<p>This is no longer on the table.</p>`,Se=class{report;failure="";#t=[];async update(t,s,o,n){if(this.#t[0]===s&&this.#t[1]===t.known)return;let r=[s,t.known];this.#t=r;let i=await t.connection.ask(o(s)).catch(c=>c);if(r!==this.#t)return;let a=n.element.querySelector("input:invalid");this.failure=a?`${a.ariaLabel}: ${a.title||a.validationMessage}`:i.message,this.failure||(this.report=i),n.refresh()}};function Mn(e,{report:t,failure:s},o){return{value:e.value,set:n=>e.set(n),change:(n,r)=>e.set(Ot(e.value,n,r(C(e.value,n)))),refresh:()=>e.onChange(),catalogue:o,fields:new y(o),report:t,failure:s}}function Cn(e,t,{command:s,buttons:o,decides:n},r){let i=o?.({save:()=>e.save(s),close:r}),a=t||(e.edited?"Unsaved edits":"");return l`<div class="stack foot">
    ${zt(e)}
    <div class="row end">
      <span class="grow warn" role="status" tabindex=${t?0:-1}>${a}</span>
      ${e.edited?m(null,"Discard",()=>e.discard()):""} ${n?"":i}
      <button class=${n?"":"primary"} ?hidden=${!!t} ?disabled=${e.conflicts.length>0}>
        Save
      </button>
      ${n?i:""}
    </div>
  </div>`}async function F(e,t){let{title:s,key:o,read:n,command:r,query:i,locked:a,body:c}=t,p=await e.catalogue();if(!p||!n())return;let d=at.open(e,o,n),h=new Se,v=async()=>{await d.save(r)?(u.close(),g("Saved.")):d.conflicts.length&&!u.element.open&&F(e,t)},u=w({title:s,table:e,wide:!0,onClose(){!d.edited||!n()||g("Your edits are kept, but not saved yet.",{action:{label:"Save",run:v}})},body($){if(d.follow(),!n())return Oe;e.catalogue(),i&&h.update(e,d.value,i,$);let Z=a?.();return l`<form class="prep stack" @submit=${P(v)}>
        <fieldset class="stack" ?disabled=${!!Z}>
          ${c(Mn(d,h,e.known??p))}
        </fieldset>
        ${Cn(d,Z,t,$.close)}
      </form>`}});d.onChange=u.refresh}var ct=({was:e,now:t},s)=>({was:s(e),now:s(t)});var In=l`<p class="card muted">
  Add an effect or a status, and give it rules: <b>when</b> something happens, <b>if</b> its conditions hold,
  <b>then</b> its outcomes follow. Everyone can read them.
</p>`,Hs=({fields:e},t)=>e.schemas.resolve(e.types.Homebrew.properties[t].items);function Gs(e,t,s,o,n){let r=e.value[t],i=()=>{let c=e.fields.schemas.blank(Hs(e,t)),p=r.some(({name:h})=>h===c.name),d=M();e.change([t,d],()=>({...c,id:d,name:p?z(c.name,r,2):c.name})),n([t,d])},a=({id:c,name:p})=>T(p??"Unnamed",t===o[0]&&c===o[1],()=>n([t,c]));return l`<h3>${t}</h3>
    ${r.map(a)} ${m("plus",`Add ${s}`,i,"quiet")}`}function Dn({value:e,report:t,failure:s},o){let[n]=o,r=s||t?.[n][e[n].indexOf(C(e,o))];return l`<h3>What it does</h3>
    <p class=${s?"warn":"good"} aria-live="polite">${r}</p>`}function _n(e,t){let s=Hs(e,t[0]),o=C(e.value,t),n=r=>e.change(t,()=>r);return l`<div class="stack card">
    <p class="row">
      <small class="grow">${s.description}</small>
      ${f("trash",`Delete ${o.name}`,()=>n(void 0))}
    </p>
    <div class="fields">${e.fields.sparse(s,o,n)}</div>
  </div>`}function Nn({value:e,catalogue:t}){let s=new Set([...e.statuses,...t.statuses].map(({name:o})=>o));return l`<datalist id="statuses">${[...s].map(o=>l`<option value=${o}></option>`)}</datalist>`}function Wt(e){let t=["effects",e.view.homebrew.effects?.[0]?.id??""];return F(e,{title:"Homebrew",key:"homebrew",read:()=>e.view.homebrew,command:s=>({do:"set-table",edit:ct(s,o=>({homebrew:o}))}),query:s=>({ask:"homebrew",homebrew:s}),body(s){let o=r=>{t=r,s.refresh()},n=!!C(s.value,t);return l`<div class="split">
          <div class="stack side">
            ${Gs(s,"effects","effect",t,o)}
            ${Gs(s,"statuses","status",t,o)} ${n?Dn(s,t):""}
          </div>
          ${n?_n(s,t):In}
        </div>
        ${Nn(s)}`}})}var Ae=l`<span class="chip warn" data-tip="Played by hand: it shows as a reminder in the log.">
  manual
</span>`;function zs(e,{host:t,report:s},o){let n=o.toLowerCase().split(" "),r=i=>n.every(a=>i.toLowerCase().includes(a));return(e.known?.effects??[]).filter(({costs:i,needs:a})=>t in i&&(!a||!s||s.kinds.includes(a))).filter(({name:i,group:a,text:c})=>r(`${i} ${a} ${c}`)).sort((i,a)=>Number(r(a.name))-Number(r(i.name)))}var Pn=(e,t,s)=>l`<button @click=${s}>
    <span class="row">
      <b>${e.name}</b>
      <small class="grow">${e.manual?Ae:""}</small>
      <span class="warn">${e.costs[t]} EP${e.cap===1?"":" × N"}</span>
    </span>
    <small>${e.positive?e.text:e.negative_text}</small>
  </button>`;function Ws(e,t,s){let{host:o,item:n}=t,r="",i=u=>{v(),s(u)},a=({name:u,positive:$})=>i({name:u,n:$?1:-1}),c=({target:u})=>{r=u.value.trim(),h()},p=u=>{let[$]=zs(e,t,r);u.key!=="Enter"||!$||(u.preventDefault(),a($))},{element:d,refresh:h,close:v}=w({title:`Add an effect to ${n.name}`,table:e,body(){let u=zs(e,t,r);return l`<input
          type="search"
          aria-label="Search effects"
          placeholder="Search by name or by what it does"
          maxlength="80"
          @input=${c}
          @keydown=${p}
        />
        <div class="prep picker">
          ${u.map($=>Pn($,o,()=>a($)))}
          ${u.length?"":l`<p class="muted">Nothing that fits this ${o} matches.</p>`}
        </div>
        <div class="row end">
          ${r&&m(null,"Add it as a manual effect",()=>i({name:r,cost:0}))}
          ${e.isGm?m("star","Homebrew",()=>Wt(e)):""}
        </div>`}});d.querySelector("input")?.focus()}var Fn=["result","side","type"];function qn({fields:e},t,s,o){let n=(t.n??1)<0?-1:1,r=t.n&&Math.abs(t.n),i=d=>o({...t,n:d&&n*d}),a=()=>i(-(r??1)),c=s?.cap!==1,p=s?.negative_text&&s.positive;return[c?e.field("n",{...e.types.Effect.properties.n,minimum:0},r,i):"",p?e.field("negative",{type:"boolean"},n<0,a):""]}function Bn(e,{host:t,path:s},o,n){let{fields:r,catalogue:i,change:a}=e,c=h=>a([...s,"effects",o.id],()=>h),p=i.effects.find(({name:h,costs:v})=>h===o.name&&t in v),d=Fn.filter(h=>p?.[`picks_${h}`]||o[h]);return l`<div class="effect row" role="group" aria-label=${o.name}>
    <div class="grow"><b>${o.name}</b> ${n?.manual?Ae:""} <small>${n?.text}</small></div>
    ${qn(e,o,p,c)}
    ${r.object(r.types.Effect,o,c,p?d:[...d,"cost"])}
    <span class="warn">${n?.ep} EP</span>
    ${f("close",`Remove ${o.name}`,()=>c(void 0))}
  </div>`}function Ks(e,t,s){let{item:o,path:n,report:r}=s,i=o.effects??[],a=p=>t.change([...n,"effects"],d=>[...d??[],{...p,id:M()}]);return l`${D(i,({id:p})=>p,(p,d)=>Bn(t,s,p,r?.effects[d]))}
    <div>${m("plus","Add effect",()=>Ws(e,s,a),"quiet")}</div>`}var Ys={weapons:{type:"Weapon",symbol:"blade",many:!0},outfit:{type:"Outfit",symbol:"block"},spare_outfits:{type:"Outfit",symbol:"block",many:!0},augment:{type:"Augment",symbol:"stagger"},skills:{type:"Skill",symbol:"star",many:!0},tools:{type:"Tool",symbol:"ammo",many:!0}},Un=["forms","counters"];function G({fields:e}){let{properties:t}=e.types.Sheet,s=Object.entries(Ys).filter(([n])=>n in t),o=Object.keys(t).filter(n=>t[n].items?.$ref&&!(n in Ys)&&!Un.includes(n)).map(n=>[n,{type:t[n].items.$ref.split("/").pop(),symbol:"aim",many:!0}]);return Object.fromEntries([...s,...o])}var Gn={stat:"standalone",applies_to:"applied"},Xs=(e,t)=>({enum:e,nullable:!0,unset:t,labels:Object.fromEntries(e.map(s=>[s,s]))}),Vs=({fields:e,catalogue:t},s)=>Object.keys(e.types[s].properties).filter(o=>t.presets.some(n=>`${o}s`in n));function Hn(e,t,s){let o=e.fields.types[t];if(!o.properties.preset)return o;let{presets:n}=e.catalogue,r=n.find(({name:c})=>c===s.preset),i=n.map(({name:c})=>c),a={...o.properties,preset:{...Xs(i,"custom"),description:r?.text}};for(let c of Vs(e,t))a[c]=Xs(r?.[`${c}s`]??[],"default");return{...o,properties:a}}function zn({ep:e,budget:t}){let s=e>t;return l`<label class="ep ${s?"bad":""}">
    ${e} / ${t} EP${s?": over":""}
    <progress max=${Math.max(t,1)} value=${e}></progress>
  </label>`}function Wn(e,t,s,o){let{fields:n,change:r}=t,{item:i,path:a,report:c}=o,{type:p,symbol:d}=G(t)[s],h=Hn(t,p,i),v=Object.keys(h.properties).filter(x=>x!=="effects"&&x!=="name"),u=v.filter(x=>h.properties[x].custom),$=v.filter(x=>h.properties[x].folded||i.preset&&u.includes(x)),Z=v.filter(x=>!$.includes(x)&&(Gn[x]??i.kind)===i.kind),ee=Object.fromEntries([...Vs(t,p),...u].map(x=>[x,null])),se=x=>r(a,()=>x.preset===i.preset?x:{...x,...ee});return l`<div class="card stack item" role="group" data-item=${i.id} aria-label=${i.name??p}>
    <div class="row">
      ${L(d)}${n.object(h,i,se,["name"])} ${c&&zn(c)}
      ${f("trash",`Remove ${i.name}`,()=>r(a,()=>{}))}
    </div>
    <div class="fields">${n.object(h,i,se,Z)}</div>
    ${h.properties.effects&&Ks(e,t,o)}
    <details ?hidden=${!$.length}>
      <summary>${$.map(j).join(", ")}${i.notes?" •":""}</summary>
      <div class="fields">${n.object(h,i,se,$)}</div>
    </details>
  </div>`}function wt(e){let t=document.querySelector(`[data-item="${e}"] input`);t?.focus(),t?.select()}function Kn(e,t,s){let{fields:o,change:n,catalogue:r}=e,{type:i,many:a}=G(e)[t],c=a?z(i,s,s.length+1):i,p=o.types[i].properties.preset&&{preset:r.presets[0]?.name},d={id:M(),name:c,...p,...t==="weapons"&&{kind:"ranged"}};n([t],h=>a?[...h??[],d]:d),queueMicrotask(()=>wt(d.id))}function Kt(e,t,s){let{type:o,many:n}=G(t)[s],r=o.toLowerCase(),i=[t.value[s]??[]].flat(),a=s==="spare_outfits";if(a&&!i.length&&!t.value.outfit)return"";let c=`Add ${a?"spare ":""}${r}`,p=(d,h)=>{let v=t.report?.items.find(u=>u.slot===s&&u.index===h);return Wn(e,t,s,{host:r,item:d,path:n?[s,d.id]:[s],report:v})};return l`<div class="row">
      <h3 class="grow">${s.replace("_"," ")}</h3>
      ${n||!i.length?m("plus",c,()=>Kn(t,s,i),"quiet"):""}
    </div>
    ${D(i,({id:d})=>d,p)}`}function Yn({fields:e,change:t},s){let o=e.types.SheetCounter,n=r=>t(["counters",s.id],()=>r);return l`<div class="card stack item" role="group" data-item=${s.id} aria-label=${s.name??"Counter"}>
    <div class="row">
      ${e.object(o,s,n,["name"])}
      ${f("trash",`Remove ${s.name}`,()=>n(void 0))}
    </div>
    <div class="fields">${e.object(o,s,n,["value","most","resets"])}</div>
  </div>`}function Js(e){let t=e.value.counters??[],s=()=>{let n={id:M(),name:z("Counter",t,t.length+1)};e.change(["counters"],r=>[...r??[],n]),queueMicrotask(()=>wt(n.id))},o=t.length<e.fields.types.Sheet.properties.counters.maxItems;return l`<div class="row">
      <h3 class="grow" data-tip="Numbers that you keep by hand, such as Emotion. They show on the card.">Counters</h3>
      ${o?m("plus","Add counter",s,"quiet"):""}
    </div>
    ${D(t,({id:n})=>n,n=>Yn(e,n))}`}var Zs=e=>e.enum??e.anyOf?.flatMap(Zs)??[],Qs=e=>e.replace(/-(alt|\d)$/,"").replaceAll("-"," ");function to(e,t,s,o){function n(a){o(a),i.close()}let r=a=>l`<button
      type="button"
      aria-label=${Qs(a)}
      aria-pressed=${a===s}
      data-tip=${Qs(a)}
      @click=${()=>n(a)}
    >
      ${_e(a)||l`<small>initials</small>`}
    </button>`,i=w({title:"Choose an icon",table:e,body:()=>l`<div class="icon-choices">${Zs(t).map(r)}</div>
        <div class="row">
          <small class="grow">From game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0.</small>
          ${m(null,"Use the default",()=>n(null))}
        </div>`})}function Yt(e,{value:t,change:s,fields:o},n,r){let i=()=>E(async c=>{let p=await R(e.api,"api/pictures",c);p&&s(["picture"],()=>p.id)},"image/*"),a=()=>to(e,o.types.Sheet.properties.icon,t.icon,c=>s(["icon"],()=>c));return l`<div class="row">
    ${et(e,{...n,picture:t.picture,icon:t.icon??r?.icon})}
    ${m("upload","Picture",i,"quiet")} ${t.picture?"":m("star","Icon",a,"quiet")}
    ${t.picture&&f("close","Remove picture",()=>s(["picture"],()=>null))}
  </div>`}var Xn=(e,t,s)=>({...e,value:t,set:o=>e.change(["forms",t.id],()=>o),change:(o,n)=>e.change(["forms",t.id,...o],n),report:e.report?.forms?.[s]});function Vn({fields:e,value:t,set:s,report:o},n){let{properties:r}=e.types.SheetForm,i=Ge(r).map(a=>{let c=o?.maxima[a.replace("max_","")]??n[a];return[a,{...r[a],unset:c}]});return l`<div class="quarters">${e.object({properties:Object.fromEntries(i)},t,s)}</div>`}function Jn(e,t){return t==="stats"?{}:G(e)[t].many?[]:{id:M(),name:j(t)}}function Qn(e,t,s){let{value:o,change:n}=e,r=()=>n([s],i=>i?void 0:t[s]??Jn(e,s));return T(j(s),!!o[s],r)}function Zn({fields:e,value:t,change:s}){let o=n=>s(["stats"],()=>n);return l`<div class="thirds">${e.object(e.types.Stats,t.stats,o)}</div>`}function tr(e,t,s,o){let{fields:n,value:r,set:i}=t,a=n.types.SheetForm,c=["stats",...Object.keys(G(t))].filter(d=>d in a.properties),p=d=>d==="stats"?Zn(t):Kt(e,t,d);return l`<div class="card stack item form" role="group" data-item=${r.id} aria-label=${r.name??"Form"}>
    <div class="row">
      ${n.object(a,r,i,["name"])} ${f("trash",`Remove ${r.name}`,()=>i(void 0))}
    </div>
    <div class="row">${n.object(a,r,i,["when"])} ${Yt(e,t,o,s)}</div>
    ${Vn(t,s)}
    <div class="row" role="group" aria-label="Replaces">
      <small>Replaces</small> ${c.map(d=>Qn(t,s,d))}
    </div>
    ${c.filter(d=>r[d]).map(p)}
  </div>`}function eo(e,t,s){let o=t.value.forms??[],n=()=>{let a={id:M(),name:z("Form",o,o.length+1)};t.change(["forms"],c=>[...c??[],a]),queueMicrotask(()=>wt(a.id))},r=o.length<t.fields.types.Sheet.properties.forms.maxItems,i=(a,c)=>tr(e,Xn(t,a,c),t.value,s);return l`<div class="row">
      <h3 class="grow" data-tip=${e.system.words.forms??"A boss's phases, or an E.G.O."}>Forms</h3>
      ${r?m("plus","Add form",n,"quiet"):""}
    </div>
    ${o.length?l`<small>A form keeps the wounds and whatever it does not replace, and ends with the combat.</small>`:""}
    ${D(o,({id:a})=>a,i)}`}function so(e,{fields:t,value:s,set:o,report:n},r){let i=n?.growth,a=typeof s.xp=="number"&&!!i&&(!e.isGm||!!i.next_rank_at),c=a?{...s,rank:i.rank}:s;return l`<fieldset class="bare" ?disabled=${a}>
      ${t.object(t.types.Sheet,c,o,["rank"])}
    </fieldset>
    <fieldset class="bare" ?disabled=${!r}>${t.object(t.types.Sheet,s,o,["xp"])}</fieldset>`}function oo({value:e,report:t}){if(!t?.growth||typeof e.xp!="number")return"";let{level:s,rank:o,next_level_at:n,next_rank_at:r}=t.growth,i=r?`, and Rank ${o+1} at ${r}`:"";return l`<small>Level ${s}. The next comes at ${n} XP${i}.</small>`}function no({value:e,report:t}){if(!t?.growth)return"";let[s,o]=t.growth.points,n=typeof e.xp=="number"&&s>o;return l`<label class="ep ${n?"bad":""}">
    ${s} / ${o} points${n?": over":""}
    <progress max=${o} value=${Math.max(s,0)}></progress>
  </label>`}function ro({value:e,report:t}){if(!t?.growth||typeof e.xp!="number")return"";let{stat_range:s,unspent:o}=t.growth;return l`<small>Each runs from ${s[0]} to ${s[1]}.</small>
    ${o.length?l`<p class="good">Left to spend: ${o.join(", ")}.</p>`:""}`}var er=["name","size","picture","icon","rank","xp","stats","dark_sight","lamp","forms","counters"];function sr(e,t,s){let{fields:o,value:n,set:r}=t,i=(...p)=>o.object(o.types.Sheet,n,r,p),a=[...er,...Object.keys(G(t))],c=Object.keys(o.types.Sheet.properties).filter(p=>!a.includes(p)&&!p.startsWith("max_"));return l`<div class="thirds basics">
      ${i("name","size")} ${so(e,t,s)} ${i(...c)}
    </div>
    ${oo(t)}`}function or(e){let{fields:t,value:s,change:o}=e;if(!t.types.Sheet.properties.stats)return"";let n=r=>o(["stats"],()=>r);return l`<div class="row">
      <h3 class="grow">Stats</h3>
      ${no(e)}
    </div>
    <div class="thirds">${t.object(t.types.Stats,s.stats,n)}</div>
    ${ro(e)}`}function nr({fields:e,value:t,set:s}){return l`<h3>In the dark</h3>
    <div class="thirds">${e.object(e.types.Sheet,t,s,["dark_sight","lamp"])}</div>
    <small>How many squares it sees unlit, and its lamp lights. Only the GM raises them.</small>`}function rr({system:e},{fields:t,value:s,set:o,report:n}){let r=Object.fromEntries(Object.entries(t.types.Sheet.properties).filter(([i])=>i.startsWith("max_")).map(([i,a])=>[i,{...Object(a),unset:n?.maxima[i.replace("max_","")]}]));return l`<h3>Maxima</h3>
    <div class="thirds">${t.object({properties:r},s,o)}</div>
    <small>${e.words.maxima??"Leave empty to use the formula."}</small>`}function ir({report:e,failure:t}){let s=(o,n)=>n?.map(r=>l`<li class=${o}>${L("ping")} ${r}</li>`);return l`<ul class="stack" aria-live="polite">
    ${s("bad",t?[t]:e?.errors)}${s("warn",e?.warnings)}
  </ul>`}function $t(e,t,s,o){let n="scene"in s,r=Object.keys(G(t));return l`<div class="split">
    <div class="stack side">
      ${Yt(e,t,s)} ${sr(e,t,e.isGm||!n)} ${or(t)}
      ${rr(e,t)} ${nr(t)} ${o} ${ir(t)}
    </div>
    <div class="stack">
      ${r.map(i=>Kt(e,t,i))} ${eo(e,t,s)}
      ${Js(t)}
    </div>
  </div>`}var ar={size:1,dark_sight:1,lamp:0,initiative:null};function cr({sheet:e,homebrew:t,belongings:s},{properties:o}){let n=ar,r=Object.entries(e).filter(([p,d])=>(p in n||p.startsWith("max_"))&&d!==(n[p]??null)),i=Object.values(e).flat(),a=[...t?.effects??[],...t?.statuses??[]],c=s?.items?.map(({name:p,quantity:d=1})=>d>1?`${p} ×${d}`:p);return[...r.map(([p,d])=>`${o[p]?.title??j(p)} is set to ${d}.`),...i.filter(p=>p?.bonus_ep>0).map(p=>`${p.name} has ${p.bonus_ep} bonus EP.`),...i.filter(p=>p?.rank>(e.rank??1)).map(p=>`${p.name} is Rank ${p.rank}.`),...(e.forms??[]).map(({name:p})=>`It has the form ${p}.`),...a.map(({name:p})=>`It brings the homebrew "${p}".`),...s?.money?[`Money: ${s.money.toLocaleString()}.`]:[],...c?.length?[`It owns ${c.join(", ")}.`]:[]]}function lr({view:e},t,s){if(!s)return[];let{xp:o,rank:n,points:r}=s,a=Object.entries(e.sheets).filter(([p])=>e.characters[p].side==="players").some(([,p])=>typeof p.xp=="number"?p.xp>=o:(p.rank??1)>=n),c=typeof t.xp!="number"&&r[0]>r[1];return[...o&&!a?[`It starts ahead of the party, at Rank ${n} with ${o} XP.`]:[],...c?[`Its stats take ${r[0]} points, and its Rank starts with ${r[1]}.`]:[]]}function pr(e,t,{report:s,fields:o}){if(!s)return"";let n=[...s.errors,...s.warnings,...lr(e,t.sheet,s.growth),...cr(t,o.types.Sheet)];return n.length?l`<div class="card warn"><b>Worth a look</b>${st(n)}</div>`:l`<p class="good">It is within its budgets, and nothing about it is unusual.</p>`}var mr=({status:e,reply:t},s)=>[e==="returned"?l`<p class="card warn">The GM sent it back${t?`: ${t}`:"."}</p>`:"",e==="sent"?l`<p class="muted">It is waiting for the GM. You can still change it.</p>`:"",s.map(At)];function Xt(e,t,s,o){let n=()=>e.view.proposals[t];return F(e,{title:`${n()?.sheet.name}: new character`,key:`proposal ${t}`,read:()=>n()?.sheet,command:r=>({do:"propose",edit:r}),query:r=>({ask:"sheet",sheet:r,proposal:t}),locked:()=>e.isGm?`Made by ${n().player}.`:"",buttons:o,decides:!0,body:r=>[e.isGm?pr(e,n(),r):mr(n(),s??[]),$t(e,r,{name:r.value.name??"",side:"players"})]})}async function dr(e){if(!e.system.downtime)return;let{characters:t,sheets:s}=e.view,o=Object.keys(s).filter(r=>t[r].side==="players"),[n]=o.map(r=>s[r]).sort((r,i)=>(r.rank??1)-(i.rank??1)||(r.xp??0)-(i.xp??0));return(n&&(await e.ask({ask:"sheet",sheet:n}))?.growth?.xp)??0}function Ee(e,t){let{seat:s}=e.you;return Xt(e,s,t,({save:o,close:n})=>{async function r(){await _("Throw this character away, and start again?","Throw away")&&await e.send({do:"drop-proposal"})&&n()}async function i(){!await o()||!await e.send({do:"propose",send:!0})||(n(),g("Sent to the GM."))}let a=e.view.proposals[s]?.status==="sent";return[f("trash","Throw away",r),a?"":m(null,"Send to the GM",i,"primary")]})}function io(e,t){let s=e.onChange(()=>{e.view.proposals[e.you.seat]&&(s(),t())});e.changed()}function hr(e,t){let s=async n=>{let r=await R(e.api,`api/proposal?${new URLSearchParams({name:n.name})}`,n);r&&(t(),io(e,()=>Ee(e,r.sections)))},o=e.system.imports_actors?"a Foundry actor, or a character":"a character";return l`<p class="row">
    <small class="grow">Or bring ${o} exported from another table.</small>
    ${m("upload","From a file",()=>E(s,".json"))}
  </p>`}async function ao(e){if(e.view.proposals[e.you.seat])return Ee(e);let t=(await e.catalogue())?.starters;if(!t)return;let s={title:"Start from",enum:t.map(({name:o})=>o)};S({title:"Make a character",verb:"Begin",properties:{name:I,from:s},value:{name:"",from:s.enum[0]},below:(o,n)=>hr(e,n),narrow:!0,async run(o){let r={...t[s.enum.indexOf(o.from)],name:o.name.trim(),xp:await dr(e)};return e.send({do:"propose",sheet:r},()=>io(e,()=>Ee(e)))}})}function ur(e,t,{save:s,close:o}){let n=async()=>await s()&&De(e.api,`api/characters/${t}/export`,`${e.nameOf(t)}.json`),r=()=>{o(),ao(e)};return[e.isGm?"":m("plus","New character",r,"quiet"),m("download","Export",n,"quiet")]}var Vt=(e,t)=>F(e,{title:`${e.nameOf(t)}: sheet`,key:`sheet ${t}`,read:()=>e.view.sheets[t],command:s=>({do:"set-sheet",by:t,edit:s}),query:s=>({ask:"sheet",sheet:s}),locked(){return e.commands(t)?e.view.combat&&!e.isGm?"Sheets can be changed once the combat ends.":"":"You can read this sheet, but not change it."},buttons:s=>e.commands(t)?ur(e,t,s):"",body:s=>$t(e,s,e.view.characters[t])}),co=({notes:e,...t})=>({sheet:t,notes:e});function lo(e,t){let s=()=>{let{roster:o,roster_cards:n}=e.view,r=Object.keys(o).find(i=>n[i].id===t);return r&&{...o[r],notes:n[r].notes}};return F(e,{title:`${s()?.name}: roster sheet`,key:`roster ${t}`,read:s,command:o=>({do:"set-roster",name:t,edit:ct(o,co)}),query:o=>({ask:"sheet",sheet:co(o).sheet}),body(o){let{fields:n,value:r,set:i}=o,a=l`<div class="fields">${n.object({properties:{notes:Y}},r,i)}</div>`;return $t(e,o,{name:s()?.name,side:"enemies"},a)}})}function fr(e,t,{sections:s},o){let n=()=>{o(),Vt(e,t)};return{added:e.nameOf(t),notes:s.map(At),next:m(null,"Open sheet",n)}}var wr=(e,t,{notes:s})=>({added:`the scene ${e.view.scenes[t]?.name}`,notes:st(s),next:qt(e,t)});function po(e,t){let{character:s,scene:o}=t;w({title:"Import report",table:e,body({close:n}){let r=s?fr(e,s,t,n):wr(e,o??"",t);return l`<p class="good">${L("check")} Added ${r.added}.</p>
        ${r.notes}
        <div class="row end">${r.next} ${m(null,"Done",n,"primary")}</div>`}})}var $r={objects:{type:"boolean",title:"Object outlines are walls",description:"Pillars and furniture stop movement, shots and sight."},windows:{type:"boolean",title:"Open portals are windows",description:"Usually right for Dungeondraft. Otherwise they are open doors."}};async function Jt(e,t,s){let o=new URLSearchParams({name:t.name,scene:e.sceneId,...s}),n=await R(e.api,`api/import?${o}`,t);n&&(n.scene&&ut(e,n.scene),po(e,n))}function vr(e,t){S({title:`Import ${t.name}`,verb:"Import",properties:$r,value:{objects:!0,windows:/\.dd2vtt$/i.test(t.name)},async run({objects:s,windows:o}){return Jt(e,t,{objects:s,open_portals:o?"windows":"doors"}),!0}})}function mo(e,t,s){return t.type.startsWith("image/")?Bs(e,t):/vtt$/i.test(t.name)?vr(e,t):Jt(e,t,s&&{x:s[0],y:s[1]})}var wo=99999,ho=()=>Math.floor(Math.random()*(wo+1)),uo=(e,t)=>e.find(({name:s})=>s===t)?.text,fo=e=>({enum:e.map(({name:t})=>t)}),gr=({item:e,ep:t,budget:s,effects:o})=>l`<li>
    <p class="row"><b class="grow">${e}</b><small>${t}/${s} EP</small></p>
    <p class="row">${o.map(({label:n,text:r})=>l`<span class="chip" data-tip=${r}>${n}</span>`)}</p>
  </li>`;function yr({system:e},{sheet:t,report:s}){let o=Object.entries(s.maxima).map(([r,i])=>`${i} ${bt(e,r)}`),n=(e.stats??[]).map(({key:r,label:i})=>`${i} ${Object(t.stats)[r]}`);return l`<section class="card stack" aria-label="The enemy">
    <h3>${t.name}</h3>
    <p>${o.join(", ")}<br /><small>${n.join(", ")}</small></p>
    <ul class="stack">
      ${s.items.map(gr)}
    </ul>
  </section>`}function $o(e,{roles:t,ranks:s,themes:o},n){let r={role:fo(t),rank:{enum:s.map(String)},theme:fo(o),seed:{type:"integer",minimum:0,maximum:wo},count:O(100,"How many"),hidden:{type:"boolean"}},i={role:t[0].name,rank:`${s[0]}`,theme:o[0].name,seed:ho(),count:1},a=!1,c=new Be(e,()=>h());function p(u){i=u,c.ask({ask:"enemy",role:i.role,rank:+i.rank,theme:i.theme,seed:i.seed}),h()}async function d(){if(a)return;a=!0,await c.caughtUp();let u=c.reply?.sheet,$=u&&{sheet:u,at:n(),hidden:i.hidden};$?await e.send({do:"add-character",recruit:$,count:i.count,scene:e.sceneId})&&v():g("No enemy could be made. Check the seed and the connection.",{error:!0}),a=!1}let{refresh:h,close:v}=w({title:"Make an enemy",body:()=>l`<form class="prep stack changes-height" @submit=${P(d)}>
        <div class="fields">${new y().object({properties:r,required:Object.keys(r)},i,p)}</div>
        <small>${uo(t,i.role)} ${uo(o,i.theme)}</small>
        <div class="row end">
          ${m("dice","Another",()=>p({...i,seed:ho()}))}
          <button class="primary">Add to the scene</button>
        </div>
        ${c.reply?yr(e,c.reply):""}
      </form>`});p(i)}var vo=3,Qt=class{#t;#s;#e;constructor(t,s,o){this.#t=t,this.#s=s,this.#e={side:o,from:"starter 0",count:1,hidden:!1}}get#o(){let{roster:t,roster_cards:s}=this.#t.view;return Object.fromEntries([...this.#s.map((o,n)=>[`starter ${n}`,{sheet:o}]),...Object.entries(s).map(([o,{id:n,notes:r}])=>[`roster ${n}`,{sheet:t[o],notes:r}])])}get#n(){return this.#o[this.#e.from]??{sheet:this.#s[0]}}#r(t){let[s,o]=this.#t.board.centre();return[s+(t==="players"?-vo:vo),o]}async#i(){let{sheet:t,notes:s}=this.#n,{name:o,side:n,hidden:r,count:i}=this.#e,a={sheet:{...t,name:o?.trim()||t.name},notes:s,at:this.#r(n),side:n,hidden:r};await this.#t.send({do:"add-character",recruit:a,count:i,scene:this.#t.sceneId})&&(this.#e={...this.#e,name:void 0,count:1})}#c(){E(t=>{let[s,o]=this.#r(this.#e.side);Jt(this.#t,t,{x:s,y:o,side:this.#e.side,hidden:this.#e.hidden})},".json")}draw(t){let s=Object.fromEntries(Object.entries(this.#o).map(([a,{sheet:c}])=>[a,c.name])),o={name:{...I,unset:this.#n.sheet.name},from:{title:"Start from",enum:Object.keys(s),labels:s},side:{enum:["players","enemies","neutral"]},count:O(100,"How many"),hidden:{type:"boolean"}},n=a=>{this.#e=a,t()},r=this.#t.system.imports_actors,i=this.#t.known?.enemies;return l`<form class="card stack" @submit=${P(()=>this.#i().then(t))}>
      <div class="fields">${new y().object({properties:o},this.#e,n)}</div>
      <div class="row end">
        ${i?m("dice","Make an enemy",()=>$o(this.#t,i,()=>this.#r("enemies"))):""}
        ${r?m("upload","Import an actor",()=>this.#c()):""}
        <button class="primary">Add</button>
      </div>
    </form>`}};var go=(e,t)=>at.open(e,`notes ${t}`,()=>{let s=e.view.characters[t];return s&&{notes:s.notes??""}});function yo(e,t){let s=()=>e.save(n=>({do:"set",character:t,edit:n})),o=({target:n})=>e.set({notes:n.value});return e.follow(),l`<label class="field">
      <span>${Y.title}</span>
      <textarea maxlength=${Y.maxLength} .value=${e.value.notes} @input=${o} @blur=${s}></textarea>
    </label>
    ${zt(e,s)}`}function br(e){let t=e.replace(/\s/g,"").replace(/[−–—]/g,"-"),[,s,o,n]=t.match(/^(=?)([+-]?)(\d+)$/)??[];return n?{number:Number(o+n),relative:!!o&&!s}:void 0}function vt({label:e,value:t,most:s,set:o,add:n}){return l`<form class="number" @submit=${a=>a.preventDefault()}>
    <label class="field">
      <span>${e}</span>
      <span>
        <input
          autocomplete="off"
          enterkeyhint="done"
          aria-label=${e}
          value=${t??""}
          @focus=${({target:a})=>a.select()}
          @change=${({target:a})=>{let c=a.value.trim(),p=br(c);if(c&&!p){g(`${e} takes a whole number${n?", or a change such as +5 or -12":""}.`,{error:!0});return}a.form.reset(),document.activeElement===a&&a.select(),p&&(p.relative&&n?n:o)(p.number)}}
        />
        ${s===void 0?"":l`<small>/ ${s}</small>`}
      </span>
    </label>
  </form>`}var lt=(e,t)=>l`<h3>${e}</h3>
    <div class="fields" role="group" aria-label=${e}>${t}</div>`;function bo({character:{numbers:e},send:t},s,o){let n=a=>e.pools?.[s]?{pools:{[s]:a}}:{[s]:a},r=a=>t(n(a)),i=a=>t({add:n(a)});return vt({label:o,...Ne(e,s),set:r,add:i})}function Re({send:e},t,s,o=j){let n=r=>vt({label:o(r),value:s[r],set:i=>e({[t]:{[r]:i}}),add:i=>e({add:{[t]:{[r]:i}}})});return D(Object.keys(s),r=>r,n)}function ko(e,t){let s=t.map(({key:o,label:n})=>bo(e,o,n));return lt("Pools",s)}function xo(e,t){let s=t.map(({key:r})=>bo(e,r,j(r))),o=r=>e.send({initiative:r}),n=vt({label:"Initiative",value:e.character.numbers.initiative,set:o});return lt("This turn",[s,n])}function So({character:e,send:t}){return Object.entries(e.numbers.clips??{}).map(([s,o])=>{let n=(r,i)=>vt({label:j(r),value:o[r],most:i,set:a=>t({clips:{[s]:{[r]:a}}}),add:a=>t({add:{[r]:{[s]:a}}})});return lt(s,[n("loaded",o.size),n("spares")])})}function Le(e,t,s,o){if(!o.length&&!e.character[s])return"";let n=e.character[s]??{},r=o.filter(a=>!n[a]).map(a=>({value:a,text:a})),i=a=>e.send({add:{[s]:{[a]:1}}});return lt(t,[Re(e,s,n),xt("Status",r,i)])}function Oo(e,t){let s={...Object.fromEntries(t.temporary.map(o=>[o,0])),...e.character.numbers.temporary};return lt("Temporary points",Re(e,"temporary",s,o=>bt(t,o)))}function Ao(e,t=[]){let s=Object.fromEntries(t.map(({name:o})=>[o,e.character.numbers.tools?.[o]??0]));return t.length?lt("Tools",Re(e,"tools",s)):""}var kr={side:{enum:["players","enemies","neutral"]},hidden:{type:"boolean"},lurking:{type:"boolean",description:"Until the party sees it, it takes no turns and is asked nothing."},shared:{type:"boolean",title:"Share sheet"}};function xr({character:e,send:t},s,o){let n={...kr,...Object.fromEntries(s.map(c=>[c,{type:"boolean"}]))},r=e.side!=="players"&&(e.hidden||e.unseen||e.lurking),a=Object.entries(n).filter(([c])=>c!=="lurking"||r).map(([c,p])=>new y().field(c,p,e[c],d=>t({[c]:d})));return l`<div class="fields">${a}${o}</div>`}function Sr(e,t,{character:s,send:o}){let n=Object.entries(e.view.characters).filter(([,c])=>c.scene===s.scene),r=n.filter(([c,p])=>c!==t&&!p.part_of);if(!r.length||n.some(([,c])=>c.part_of===t))return"";let i=Object.fromEntries(r.map(([c,{name:p}])=>[c,p])),a={enum:Object.keys(i),labels:i,nullable:!0,unset:"Nobody"};return new y().field("part_of",a,s.part_of,c=>o({part_of:c??""}))}async function Te(e,t){await e.catalogue();let s=go(e,t),o=r=>e.send({do:"set",id:M(),character:t,...r}),{refresh:n}=w({title:`Edit ${e.nameOf(t)}`,table:e,onClose(){let r={label:"Choose",run:()=>Te(e,t)};s.conflicts.length&&g("Your notes are not saved: someone else has changed them.",{action:r})},body({close:r}){let i=e.view.characters[t];if(!i)return Oe;e.catalogue();let a={character:i,send:o},c=e.known?.statuses.map(({name:d})=>d).sort()??[],{system:p}=e;return l`<div class="prep stack">
        <small>Each change applies at once, and can be undone. Type +5 or -12 to add or take away.</small>
        ${xr(a,p.flags,Sr(e,t,a))} ${ko(a,p.pools)} ${So(a)}
        ${xo(a,p.turn_counts)} ${Le(a,"Statuses","statuses",c)}
        ${Le(a,"Next round","next_round",c)} ${Oo(a,p)}
        ${Ao(a,Pe(e.view,t)?.tools)} ${yo(s,t)}
        <div class="row end">${m(null,"Done",r,"primary")}</div>
      </div>`}});s.onChange=n}async function Eo(e,t,s){if(!await e.send(s))return;let{rev:o}=e.view;g(`Removed ${t}.`,{action:{label:"Undo",run:()=>e.send({do:"undo",rev:o})}})}var Or=(e,t)=>S({title:`Duplicate ${e.nameOf(t)}`,verb:"Duplicate",properties:{count:O(100,"Copies")},value:{count:1},run:s=>e.send({do:"duplicate",character:t,...s})});function Ar(e,t){w({title:"Keep in the roster",body({close:s}){let o=n=>()=>{s(),t(n)};return l`<p>${e}</p>
        <div class="row end">
          ${m(null,"Cancel",s)} ${m(null,"Replace it",o("replace"),"danger")}
          ${m(null,"Keep both",o("keep-both"),"primary")}
        </div>`}})}async function Ro(e,t,s="refuse"){let{name:o,notes:n=""}=e.view.characters[t],r=e.view.sheets[t],i=await e.connection.send({do:"set-roster",name:o,sheet:r,notes:n,if_taken:s});"message"in i?i.code==="conflict"?Ar(i.message,a=>Ro(e,t,a)):g(i.message,{error:!0}):g(`${o} is in the roster.`)}function Er(e,t,s){let{name:o,side:n,hidden:r}=s,i=[f("sheet",`Sheet of ${o}`,()=>Vt(e,t)),f("edit",`Edit ${o}`,()=>Te(e,t)),f("copy",`Duplicate ${o}`,()=>Or(e,t)),f("star",`Keep ${o} in the roster`,()=>Ro(e,t)),f("trash",`Remove ${o}`,()=>Eo(e,o,{do:"remove-character",character:t}))];return l`<li class="row">
    ${et(e,s)}
    <span class="grow">${o} <small>${n}${r?", hidden":""}</small></span>
    <span>${i}</span>
  </li>`}function Rr(e,t,{id:s,notes:o}){let n=[f("sheet",`Roster sheet of ${t}`,()=>lo(e,s)),f("trash",`Drop ${t} from the roster`,()=>Eo(e,t,{do:"set-roster",name:t}))];return l`<li class="row">
    <span class="grow">${t} ${o?l`<small>with notes</small>`:""}</span>
    <span>${n}</span>
  </li>`}var Lo=e=>l`<h3>In ${e.view.scenes[e.sceneId].name}</h3>
    ${e.present.length?"":l`<small>Nobody yet.</small>`}
    <ul class="list">
      ${e.present.map(([t,s])=>Er(e,t,s))}
    </ul>`,To=e=>l`<h3>Roster</h3>
    <small>Star a character to keep its sheet and notes under “Start from”, for any scene.</small>
    <ul class="list">
      ${Object.entries(e.view.roster_cards).map(([t,s])=>Rr(e,t,s))}
    </ul>`;async function je(e,t=Object.keys(e.view.characters).length?"enemies":"players"){let s=(await e.catalogue())?.starters;if(!s)return;let o=new Qt(e,s,t);w({title:"Characters",table:e,body:({refresh:n})=>l`<div class="prep stack">
        ${o.draw(n)} ${Lo(e)} ${jt(e,e.sceneId)} ${To(e)}
      </div>`})}var jo={least:16,most:40},Lr=12;function Me({width:e,height:t}){let s=Math.min(Math.max(e/t,t/e),Lr),o=i=>Math.abs(Math.round(i*s)/i-s),n=jo.least;for(let i=n;i<=jo.most;i++)o(i)<o(n)&&(n=i);let r=Math.round(n*s);return e<t?[n,r]:[r,n]}function Mo(e){E(async t=>{let s=await R(e.api,"api/pictures",t);if(!s)return;let o={name:ot(t),picture:s.id,layout:{size:Me(s)}};await e.send({do:"add-scene",...o,picture_only:!0})&&ut(e,Object.keys(e.view.scenes).at(-1)??"")},"image/*")}function Tr({size:[e,t],walls:s=[],solids:o=[]}){let n=[...s.map(({line:r})=>`M${r}`),...o.map(r=>`M${r}h1v1h-1z`)];return l`<svg class="icon" viewBox="0 0 ${e} ${t}">
    <rect width=${e} height=${t} />
    <path d=${n.join("")} />
  </svg>`}function jr(e,t){let{name:s}=e.view.scenes[t],[o,n]=e.view.layouts[t].size;S({title:`Rename or resize ${s}`,verb:"Save",properties:ht,value:{name:s,width:o,height:n},run:r=>e.send({do:"edit-scene",scene:t,name:r.name,size:[r.width,r.height]})})}function Mr(e,t){E(async s=>{let o=await R(e.api,"api/pictures",s);if(!o)return;let n=e.view.scenes[t].picture_only?Me(o):void 0;e.send({do:"edit-scene",scene:t,picture:o.id,size:n})})}async function Cr(e,t){await _(`Delete ${e.view.scenes[t].name}, with the characters in it?`,"Delete")&&e.send({do:"remove-scene",scene:t})}function Co(e,t,s){let{name:o,picture:n,dark:r,picture_only:i}=e.view.scenes[t],a=e.view.layouts[t],c=e.picture(n),p=()=>{e.lookAt(t),s()},d=()=>{s(),Ht(e,t)},h=()=>Et(o,u=>e.send({do:"edit-scene",scene:t,...u})),v=[i?"just a picture":a.size.join(" × "),r&&"dark"].filter(Boolean);return l`<li class="card stack">
    <button class="thumb" aria-label="Look at ${o}" aria-pressed=${t===e.sceneId} @click=${p}>
      ${c?l`<img alt="" src=${c.src} />`:Tr(a)}
    </button>
    <p class="row"><b class="grow">${o}</b><small>${v.join(", ")}</small></p>
    <div class="row">
      <span class="grow">${qt(e,t)}</span>
      ${i?f("edit",`Rename ${o}`,h):f("edit",`Rename or resize ${o}`,()=>jr(e,t))}
      ${f("upload",`${n?"Replace":"Add"} the picture of ${o}`,()=>Mr(e,t))}
      ${n&&!i?f("ruler",`Line up the grid of ${o}`,d):""}
      ${t===e.view.table.active?"":f("trash",`Delete ${o}`,()=>Cr(e,t))}
    </div>
    ${jt(e,t)}
  </li>`}function Ir(e,t){E(s=>{t(),mo(e,s)})}function Io(e){w({title:"Scenes",table:e,wide:!0,body:({close:t})=>l`<div class="row">
          ${m("upload","Upload a map",()=>Ir(e,t),"primary")}
          ${m("plus","Blank scene",()=>$s(e))}
          ${m("eye","Just a picture",()=>Mo(e))}
          <small>A map is a picture, a Universal VTT file or an encounter. You can also drop one on the board.</small>
        </div>
        <ul class="prep cards">
          ${Object.keys(e.view.scenes).map(s=>Co(e,s,t))}
        </ul>`})}var Dr=({scenes:e,layouts:t})=>Object.entries(e).some(([s,{picture:o}],n)=>n>0||o||t[s].walls?.length);function jp(e){let t=!1,s=()=>{t=!0,e.changed(),Ze(e)},o=i=>Object.values(e.view.characters).some(a=>a.side===i),n=(i,a,c)=>l`<li>${m(a?"check":"plus",i,c,a?"quiet good":"quiet")}</li>`,{element:r}=w({title:"Getting started",table:e,floating:!0,body({close:i}){e.view.combat&&i();let a=e.sceneId!==e.view.table.active,c=()=>e.send({do:"show-scene",scene:e.sceneId});return l`<ol class="prep checklist">
        ${n("Pick a map (optional)",Dr(e.view),()=>Io(e))}
        ${n("Add the party",o("players"),()=>je(e,"players"))}
        ${n("Add enemies",o("enemies"),()=>je(e,"enemies"))}
        ${a?n("Show this map to the players",!1,c):""}
        ${n("Invite your players",t,s)}
        ${n("Roll initiative",!1,()=>e.send({do:"start",scene:e.sceneId}))}
      </ol>`}});r.querySelector("ol")?.querySelector("button")?.focus()}function Do(e,t){let{name:s="",text:o="",picture:n=null}=t&&e.view.handouts[t]||{},r={name:s,text:o,picture:n},i={...r},a=!1;function c(u){Object.assign(i,u),v.refresh()}let p=()=>E(async u=>{let $=await R(e.api,"api/pictures",u);$&&c({picture:$.id,name:i.name||ot(u)})},"image/*");async function d(){if(a)return;a=!0;let u=await e.send(t?{do:"edit-handout",handout:t,edit:{was:r,now:i}}:{do:"add-handout",...i});a=!1,u&&v.close()}let h=u=>$=>c({[u]:$.target.value}),v=w({title:t?`Edit ${s}`:"New handout",table:e,body(){let u=e.picture(i.picture);return l`<form class="stack" @submit=${P(d)}>
        <label class="field"
          >Name<input required autofocus maxlength=${I.maxLength} .value=${oe(i.name)} @input=${h("name")}
        /></label>
        <label class="field"
          >Text<textarea rows="9" maxlength=${Y.maxLength} .value=${o} @input=${h("text")}></textarea>
        </label>
        <div class="row paper">
          ${u?l`<img alt="Its picture" src=${u.src} />`:""} ${m("upload","Picture",p)}
          ${i.picture?f("close","Remove picture",()=>c({picture:null})):""}
          <span class="grow"></span><button class="primary">Save</button>
        </div>
      </form>`}})}function _r(e,t,s){let o=e.view.handouts[t],n=new Set(o.seats),r=!!o.public;function i(h,v,u,$=!1){let Z=ee=>{u(ee.target.checked),d.refresh()};return l`<label class="row"
      ><input type="checkbox" .checked=${oe(v)} ?disabled=${$} @change=${Z} />${h}</label
    >`}let a=(h,v)=>i(v,r||h.every(u=>n.has(u.id)),u=>h.forEach($=>u?n.add($.id):n.delete($.id)),r);function c(h){r=h}let p=()=>e.send({do:"show-handout",handout:t,seats:[...n],public:r},d.close),d=w({title:`Show ${o.name}`,body:()=>l`<form class="stack" @submit=${P(p)}>
        ${s.map(h=>a([h],h.name))}
        ${s.length>1?a(s,"All players"):""}
        ${i("Everyone, with spectators and those who join later",r,c)}
        <small>It opens for those who do not have it yet. Untick someone to take it back.</small>
        <div class="row end">
          <button class="primary">${r||n.size?"Show":"Keep to myself"}</button>
        </div>
      </form>`})}async function _o(e){return(await tt(e.api.json("GET","api/seats")))?.filter(({role:s})=>s==="player")}async function _p(e){let t=await _o(e)??[];async function s(r){let i=await _o(e);i&&(t=i,_r(e,r,t))}async function o(r,i){await _(`Delete ${i}, for everyone? Undo will not bring it back.`,"Delete")&&e.send({do:"remove-handout",handout:r})}function n([r,i]){let{name:a,seats:c=[]}=i,p=t.filter(d=>c.includes(d.id)).map(d=>d.name);return l`<li class="card">
      <div class="row">${He(e,r,i)}</div>
      <div class="row">
        <small class="grow">Shown to ${i.public?"everyone":p.join(", ")||"nobody"}</small>
        ${m("eye",l`Show<span class="unseen"> ${a}</span>…`,()=>s(r))}
        ${f("edit",`Edit ${a}`,()=>Do(e,r))}
        ${f("trash",`Delete ${a}`,()=>o(r,a))}
      </div>
    </li>`}w({title:"Handouts",table:e,body:()=>l`<div class="row">
          ${m("plus","New handout",()=>Do(e),"primary")}
          <small class="grow">A picture or a text. Nobody has it until you show it.</small>
        </div>
        <ul class="stack">
          ${Object.entries(e.view.handouts).reverse().map(n)}
        </ul>`})}var Up=e=>F(e,{title:"Table options",key:"options",read:()=>({name:e.view.table.name,...e.view.table.options}),command:t=>({do:"set-table",edit:ct(t,({name:s,...o})=>({name:s,options:o}))}),body({fields:t,value:s,set:o}){let n={name:{...I,title:"Table name"},...t.types.Options.properties};return l`<div class="options">${t.object({properties:n,required:["name"]},s,o)}</div>
        <p class="row card">
          <span class="grow">Write effects and statuses of your own, with no code.</span>
          ${m("star","Homebrew",()=>Wt(e))}
        </p>`}});var Nr={draft:"still being made",sent:"waiting for you",returned:"sent back"},Pr=(e,t,s)=>S({title:"Send back",verb:"Send back",properties:{reply:{type:"string",maxLength:1e4,title:"What should change?"}},value:{},run:({reply:o})=>e.send({do:"send-back",seat:t,reply:o},s)}),Fr=(e,t)=>Xt(e,t,void 0,({close:s})=>{let{rev:o}=e.view.proposals[t];return[m(null,"Send back",()=>Pr(e,t,s)),m("check","Admit",()=>e.send({do:"admit",seat:t,rev:o},s),"primary")]});function qr(e,t,{player:s,sheet:{name:o,picture:n,icon:r},status:i="draft"}){async function a(){let c=`Throw away ${o}, which ${s} made? Undo cannot bring it back.`;await _(c,"Throw away")&&e.send({do:"drop-proposal",seat:t})}return l`<li class="row">
    ${et(e,{name:o,picture:n,icon:r,side:"players"})}
    <span class="grow">${o} <small>by ${s}, ${Nr[i]}</small></span>
    ${m(null,l`Review<span class="unseen"> ${o}</span>`,()=>Fr(e,t),i==="sent"?"primary":"")}
    ${f("trash",`Throw away ${o}`,a)}
  </li>`}function No(e){let t=Object.entries(e.view.proposals).map(([s,o])=>qr(e,s,o));return l`<h3>New characters</h3>
    ${t.length?l`<ul class="list">
            ${t}
          </ul>`:l`<small>A player whose link has no character can make one, or bring one. It then waits here.</small>`}`}var Zt=class{#t;#s="";#e;#o=!1;constructor(t,s,o){this.#t=t,this.kind=s,this.value=o}async#n(t,s){let o=JSON.stringify([t,this.#t.view.rev]);if(o===this.#s)return;this.#s=o;let n=t[this.kind.key]?await this.#t.ask({ask:"preview",command:t}):await void 0;o===this.#s&&(this.#e=n,s())}async#r(t,s){this.#o||(this.#o=!0,await this.#t.send(t,s),this.#o=!1)}draw(t,{refresh:s,close:o}){let{tag:n,verb:r,key:i,schema:a}=this.kind,c={do:n,characters:t,...this.value};this.#n(c,s);let p=v=>{this.value=v,s()},{message:d,outcome:h}=this.#e??{};return l`<form class="card stack" aria-label=${r} @submit=${P(()=>this.#r(c,o))}>
      <div class="row order">
        <div class="fields grow">
          ${new y().object({properties:{[i]:a},required:[i]},this.value,p)}
        </div>
        <button class="primary" ?disabled=${!!d}>${r}</button>
      </div>
      <div aria-live="polite">
        ${d?l`<p class="warn">${d}</p>`:h&&st(h.split(`
`))}
      </div>
    </form>`}},Br={tag:"rest",verb:"Rest",key:"hours",schema:O(1e3,"Hours")},Ur={tag:"award",verb:"Award XP",key:"xp",schema:{type:"integer",title:"XP each"}},te=class{#t;#s;#e=new Set;constructor(t){this.#t=t,this.#s=[new Zt(t,Br,{hours:1}),new Zt(t,Ur,{})]}draw(t){let{characters:s,table:o}=this.#t.view,n=Object.entries(s).filter(([,{side:p,scene:d}])=>p==="players"&&d===o.active);if(!n.length)return"";let r=n.map(([p])=>p).filter(p=>!this.#e.has(p)),i=Object.fromEntries(n.map(([p,{name:d}])=>[p,{type:"boolean",title:d}])),a=p=>{this.#e=new Set(Object.keys(i).filter(d=>!p[d])),t.refresh()},c=Object.fromEntries(r.map(p=>[p,!0]));return l`<h3>Between fights</h3>
      <div class="fields">${new y().object({properties:i},c,a)}</div>
      ${this.#s.map(p=>p.draw(r,t))}`}};function em(e){let t=new te(e);w({title:"Party",table:e,body:s=>l`<div class="prep stack">${No(e)} ${e.system.downtime?t.draw(s):""}</div>`})}var Gr=[0,10,30,60,120,300,600],Hr=120,gt="Back in a moment";function zr(e){return e?e%60?`${e} s`:`${e/60} min`:"None"}function Wr(e){let{holding:t,options:s}=e.view.table;function o(n){n.preventDefault(),e.send({do:"holding-screen",text:gt})}return l`<form class="stack" @submit=${o}>
    <label class="field">
      <span>Holding screen</span>
      <input
        required
        maxlength=${Hr}
        .value=${gt}
        @input=${({target:n})=>{gt=n.value}}
      />
    </label>
    <div class="row fill">
      <button class=${t?"":"primary"}>${t?"Change the words":"Put it up"}</button>
      ${t?m(null,"Take it down",()=>e.send({do:"holding-screen"}),"primary"):""}
    </div>
    <small>
      It covers the spectators’ pages and overlays${s.watch_delay?", after the delay":""}. Players play on.
    </small>
  </form>`}function Kr(e){let{watch_delay:t=0}=e.view.table.options,s=[...new Set([...Gr,t])].sort((n,r)=>n-r);async function o({target:n}){let r={...e.view.table.options,watch_delay:+n.value};await e.send({do:"set-table",options:r})||(n.value=t)}return l`<label class="pair">
      Stream delay
      <select @change=${o}>
        ${s.map(n=>l`<option value=${n} .selected=${n===t}>${zr(n)}</option>`)}
      </select>
    </label>
    <small>Spectators see everything this much later, so they cannot coach the players.</small>`}function nm(e){gt=e.view.table.holding??gt,w({title:"Stream",table:e,body({close:t}){function s(){e.pull(e.board.centre()),t()}return l`<div class="prep stack">
        ${Wr(e)} ${Kr(e)}
        ${e.board.live?m("aim","Pull everyone’s view to mine",s):""}
      </div>`}})}export{mo as importFile,Ht as lineUpGrid,_p as manageHandouts,Te as openCharacterEditor,jp as openChecklist,Ze as openInvites,Ha as openMapTools,ao as openNewcomer,Up as openOptions,em as openParty,je as openRoster,lo as openRosterSheet,Io as openScenes,Vt as openSheet,nm as openStream,Jt as sendFile};
