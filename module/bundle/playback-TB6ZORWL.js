import{aa as b,c as r,d as n,l as h,n as p,p as c,r as m,s as u,t as l,u as d}from"./app-IVJIBDF3.js";var f=800,y=100,w=class{#a=[];#i=[];#t=0;#s=0;#h="";constructor(t){this.table=t,t.hooks.on("question",({who:s})=>this.#e([s],"must answer")),t.hooks.on("attacked",({targets:s})=>this.#e(s,"is attacked")),t.hooks.on("turn",({turn:s})=>t.you.role==="player"&&s&&this.#e([s],"has the turn"))}#e(t,s){let{table:a}=this,i=t.find(o=>b(a,o));!a.past||!i||(this.#l(),u(`Back to the live game: ${a.nameOf(i)} ${s}.`))}#l(){this.#o(!1),this.table.past=null,this.table.board.stopAnimating()}async choose(){let{api:t}=this.table,s=await l(t.json("GET","api/combats")),a=(i,o)=>h("download",i,()=>d(t,`api/log?format=${o}`,`clashgrid-log.${o}`));s&&c({title:"Replays and log",body:({close:i})=>n` ${s.map((o,e)=>this.#m(o,e,i))}
          ${s.length?"":n`<p class="muted">No combat has been fought yet.</p>`}
          <div class="row fill">${a("Log as Markdown","md")}${a("Log as JSON","json")}</div>`})}#m({start:t,end:s},a,i){let o=()=>{i(),this.#p(t,`Combat ${a+1}`)},e=async()=>{await m(this.#r(t,a)),i()};return n`<div class="row">
      ${h("play",`Replay combat ${a+1}${s?"":" so far"}`,o,"grow")}
      ${s?h("flag",n`Report<span class="unseen"> of combat ${a+1}</span>`,e):""}
    </div>`}async#r(t,s){let a=`Combat ${s+1}`;await(await l(import("./dialog-7S5SRRGA.js")))?.openReport(this.table.api,t,a,o=>this.#p(t,a,o))}async reportLatest(){let t=await l(this.table.api.json("GET","api/combats"))??[],s=t.findLastIndex(({end:a})=>a);s>=0&&await this.#r(t[s].start,s)}async#p(t,s,a=t){let i=await l(this.table.api.json("GET",`api/combats/${t}`));if(!i)return;this.#h=s,this.#i=i.updates,this.#a=[i.view];for(let[e,g]of i.updates.entries())this.#a.push(r(this.#a[e],g));this.#n(i.updates.filter(({rev:e})=>e<a).length),this.#o(!0);let o=this.table.connection.view.questions.map(({who:e})=>e);this.table.you.role==="player"&&this.#e(o,"must answer")}#c(t){this.#t=t,this.table.past={view:this.#a[t],log:this.#i.slice(0,t).flatMap(({log:s=[]})=>s).slice(-y)},this.table.changed()}#o(t){clearTimeout(this.#s),t&&this.#t===this.#i.length&&this.#n(0);let s=()=>{let a=this.#i[this.#t];if(!a)return this.#o(!1);this.#c(this.#t+1);let{board:i}=this.table;i.animate(a,this.#a[this.#t-1]),this.#s=setTimeout(s,Math.max(f,i.show?.timeline.backlog??0))};this.#s=t?setTimeout(s,f):0,this.table.changed()}#n(t){this.#o(!1),this.#c(t),this.table.board.stopAnimating()}scrubber(){return n`<div class="scrubber card row">
      ${p(this.#s?"pause":"play",this.#s?"Pause the replay":"Play the replay",()=>this.#o(!this.#s))}
      <small>${this.#h}</small>
      <input
        class="grow"
        type="range"
        aria-label="Replay position"
        max=${this.#i.length}
        .value=${this.#t}
        @input=${({target:t})=>this.#n(+t.value)}
      />
      ${h(null,"Back to live",()=>this.#l())}
    </div>`}};export{w as Playback};
